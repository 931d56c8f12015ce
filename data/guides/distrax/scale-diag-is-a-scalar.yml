id: "b21944ff23a2"
repo: google-deepmind/distrax
slug: scale-diag-is-a-scalar
writtenBy: model
errorMessage: "If provided, argument `scale_diag` must have at least 1 dimension."
errorClass: ValueError
documentation: >-
  `MultivariateNormalDiag` takes one standard deviation for each component, along the last axis of `scale_diag`.
  It does not spread a scalar over the components.
solutions:
  - cause: One number is given for all components.
    fix: >-
      Pass `jnp.full_like(loc, scale)`. The entries are standard deviations, so take the square root of
      a variance.
    example: |
      import distrax
      import jax.numpy as jnp

      loc = jnp.zeros(3)

      # before
      dist = distrax.MultivariateNormalDiag(loc, jnp.array(0.5))

      # after
      dist = distrax.MultivariateNormalDiag(loc, jnp.full_like(loc, 0.5))
      assert jnp.allclose(dist.covariance(), 0.25 * jnp.eye(3))
tags: [distributions]
backgroundTag: wrong-rank
