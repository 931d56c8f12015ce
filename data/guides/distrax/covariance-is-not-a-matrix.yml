id: "126a881d56dd"
repo: google-deepmind/distrax
slug: covariance-is-not-a-matrix
writtenBy: model
errorMessage: "The `covariance_matrix` must have at least two dimensions, but `covariance_matrix.shape\
  \ = {covariance_matrix.shape}`."
errorClass: ValueError
documentation: >-
  `MultivariateNormalFullCovariance` needs a whole `(d, d)` matrix in the last two axes. It received a
  vector or a number.
solutions:
  - cause: Only the variances are given.
    fix: >-
      Pass `jnp.diag(variances)`. `distrax.MultivariateNormalDiag` describes the same distribution without
      a matrix, but takes `jnp.sqrt(variances)`.
    example: |
      import distrax
      import jax.numpy as jnp

      variances = jnp.array([4.0, 9.0])

      # before
      dist = distrax.MultivariateNormalFullCovariance(jnp.zeros(2), variances)

      # after
      dist = distrax.MultivariateNormalFullCovariance(jnp.zeros(2), jnp.diag(variances))
      assert jnp.allclose(dist.stddev(), jnp.array([2.0, 3.0]))
tags: [distributions]
backgroundTag: wrong-rank
