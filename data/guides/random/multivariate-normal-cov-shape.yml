id: "4b7c0c800d44"
repo: jax-ml/jax
slug: multivariate-normal-cov-shape
writtenBy: model
errorMessage: "multivariate_normal requires cov.shape == (..., n, n) for n={n}, but got cov.shape == {shape}."
errorClass: ValueError
documentation: >-
  `n` is the length of the last axis of `mean`, and the covariance must end in two axes of that
  length. If the message says `n=1`, suspect the mean and not the covariance.
triggerScenarios: >-
  The mean is a column of shape `(d, 1)`, as Gaussian process and Kalman filter formulas produce.
  `jnp.cov` was called on samples in rows without `rowvar=False`.
solutions:
  - fix: >-
      Give the mean shape `(d,)`, for instance with `mean[:, 0]`. When estimating the covariance from
      data with one sample in each row, use `jnp.cov(data, rowvar=False)`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  key = jax.random.key(0)
  mean, cov = jnp.zeros((3, 1)), jnp.eye(3)

  # before
  jax.random.multivariate_normal(key, mean, cov)

  # after
  assert jax.random.multivariate_normal(key, mean[:, 0], cov).shape == (3,)
tags: [random]
backgroundTag: shape-mismatch
