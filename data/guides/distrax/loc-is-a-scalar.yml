id: "b5adfddcbfb9"
repo: google-deepmind/distrax
slug: loc-is-a-scalar
writtenBy: model
errorMessage: "If provided, argument `loc` must have at least 1 dimension."
errorClass: ValueError
documentation: >-
  The last axis of `loc` lists the components of a `MultivariateNormalDiag`, and a scalar has no such
  axis.
solutions:
  - cause: The mean is an array with no axes, perhaps after a `squeeze`.
    fix: >-
      Give it the length of `scale_diag`, with `jnp.full_like(scale_diag, mean)`. For a policy with a
      single action keep the axis of size 1, since a squeezed batch of means would be read as one long
      vector.
    example: |
      import distrax
      import jax.numpy as jnp

      scale = jnp.ones(2)

      # before
      dist = distrax.MultivariateNormalDiag(jnp.array(1.0), scale)

      # after
      dist = distrax.MultivariateNormalDiag(jnp.full_like(scale, 1.0), scale)
      assert jnp.allclose(dist.log_prob(jnp.ones(2)), -jnp.log(2 * jnp.pi))
tags: [distributions]
backgroundTag: wrong-rank
