id: "9454d55b6cff"
repo: google-deepmind/distrax
slug: lambda-cannot-invert-a-primitive
writtenBy: model
errorMessage: "Primitive '{eqn.primitive}' does not have a registered inverse."
errorClass: NotImplementedError
documentation: >-
  `distrax.Lambda`, which also wraps most plain functions given as bijectors, derives the inverse by undoing
  JAX operations from a short table. The missing entry shows only when the inverse is needed, as in `log_prob`.
solutions:
  - cause: The function uses an operation outside the table, as `jax.nn.softplus` does.
    fix: >-
      Supply both directions: `distrax.Lambda(forward=f, inverse=g)`. Distrax does not check that they
      undo each other, so test a round trip.
    sign: For `softplus` the primitive is `custom_jvp_call`.
    example: |
      import distrax
      import jax
      import jax.numpy as jnp

      # before
      distrax.Lambda(jax.nn.softplus).inverse(2.0)

      # after
      softplus = distrax.Lambda(jax.nn.softplus, inverse=lambda y: y + jnp.log(-jnp.expm1(-y)))
      assert jnp.allclose(softplus.forward(softplus.inverse(2.0)), 2.0)
  - cause: The function is a sigmoid.
    fix: Use the ready bijector `distrax.Sigmoid()`.
    sign: The primitive is `logistic`.
    when: {text: logistic}
    example: |
      import distrax
      import jax
      import jax.numpy as jnp

      base = distrax.Normal(0.0, 1.0)

      # before
      distrax.Transformed(base, distrax.Lambda(jax.nn.sigmoid)).log_prob(0.5)

      # after
      dist = distrax.Transformed(base, distrax.Sigmoid())
      assert jnp.allclose(dist.prob(0.5), 4 * base.prob(0.0))
tags: [bijectors]
