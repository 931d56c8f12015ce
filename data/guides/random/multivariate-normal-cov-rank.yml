id: "0ed6f7f67b4b"
repo: jax-ml/jax
slug: multivariate-normal-cov-rank
writtenBy: model
errorMessage: "multivariate_normal requires cov.ndim >= 2, got cov.ndim == {ndim}"
errorClass: ValueError
documentation: >-
  `jax.random.multivariate_normal` needs a full covariance matrix, with two axes. It got a vector or
  a scalar.
triggerScenarios: >-
  Variances for independent components are passed as `cov`. The covariance of a one-dimensional
  variable is a bare number.
solutions:
  - fix: >-
      Turn a vector of variances into a matrix with `jnp.diag`. Square the entries first if they are
      standard deviations. For independent components, `mean + std * jax.random.normal(key,
      mean.shape)` avoids the matrix and its factorisation.
exampleFix: |
  import jax
  import jax.numpy as jnp

  key = jax.random.key(0)
  mean, variances = jnp.zeros(2), jnp.array([1.0, 4.0])

  # before
  jax.random.multivariate_normal(key, mean, variances, (5000,))

  # after
  draws = jax.random.multivariate_normal(key, mean, jnp.diag(variances), (5000,))
  assert jnp.allclose(draws.var(axis=0), variances, rtol=0.1)
tags: [random]
backgroundTag: wrong-rank
