id: cov-ignores-rowvar-for-single-row
repo: jax-ml/jax
slug: cov-ignores-rowvar-for-single-row
writtenBy: model
title: jnp.cov ignores rowvar=False for a matrix with one row
package: jax
since: 0.2.0
fixedIn: 0.8.0
documentation: >-
  With `rowvar=False` and an input of shape `(1, n)`, `jnp.cov` read the row as `n` observations of one variable and
  returned a scalar. NumPy 2.2 and later return the `n` by `n` matrix of one observation.
workaround: >-
  Transpose the input yourself: `jnp.cov(x.T)`.
reproduction: |
  import jax.numpy as jnp

  covariance = jnp.cov(jnp.array([[1.0, 5.0]]), rowvar=False, bias=True)
  assert covariance.tolist() == [[0, 0], [0, 0]], f"{covariance}, not a 2 by 2 matrix of zeros"
references:
  - https://github.com/jax-ml/jax/commit/f36c44f66959dc025d7819c77df0cafb4ee940dc
tags: [numpy]
backgroundTag: known-bug
