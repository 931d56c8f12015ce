id: "977eb7330a22"
repo: google-deepmind/distrax
slug: bijector-and-base-event-shapes-differ
writtenBy: model
errorMessage: "Base distribution '{distribution.name}' has event shape {distribution.event_shape}, but\
  \ bijector '{bijector.name}' expects events to have {bijector.event_ndims_in} dimensions. Perhaps use\
  \ `distrax.Block` or `distrax.Independent`?"
errorClass: ValueError
documentation: >-
  `Transformed` subtracts the bijector's log-determinant from the base's log-probability, so both must
  cover the same trailing axes. Unlike TensorFlow Probability, Distrax does not sum an elementwise bijector
  over a vector event by itself.
solutions:
  - cause: An elementwise bijector is applied to a multivariate distribution.
    fix: >-
      Wrap it as `distrax.Block(bijector, ndims=1)`, with `ndims` the number of axes in the event shape.
      `log_prob` then gives one number for each vector.
    sign: The bijector expects 0 dimensions.
    when: {text: to have 0 dimensions}
    example: |
      import distrax
      import jax.numpy as jnp

      base = distrax.MultivariateNormalDiag(jnp.zeros(3), jnp.ones(3))

      # before
      policy = distrax.Transformed(base, distrax.Tanh())

      # after
      policy = distrax.Transformed(base, distrax.Block(distrax.Tanh(), ndims=1))
      y = jnp.full(3, 0.5)
      expected = base.log_prob(jnp.arctanh(y)) - jnp.log(1 - y**2).sum()
      assert jnp.allclose(policy.log_prob(y), expected)
  - cause: A bijector on vectors is applied to a batch of scalar distributions.
    fix: Make the last batch axis an event with `distrax.Independent(base, 1)`.
    sign: The base's event shape is `()`.
    when: {text: has event shape ()}
    example: |
      import distrax
      import jax.numpy as jnp

      base = distrax.Normal(jnp.zeros(2), jnp.ones(2))
      scale = distrax.DiagLinear(jnp.array([2.0, 3.0]))

      # before
      flow = distrax.Transformed(base, scale)

      # after
      flow = distrax.Transformed(distrax.Independent(base, 1), scale)
      assert jnp.allclose(flow.log_prob(jnp.zeros(2)), -jnp.log(2 * jnp.pi * 6))
references:
  - https://github.com/google-deepmind/distrax/issues/42
tags: [distributions, bijectors]
