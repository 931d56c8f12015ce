id: polyfit-covariance-only-for-first-column
repo: jax-ml/jax
slug: polyfit-covariance-only-for-first-column
writtenBy: model
title: jnp.polyfit with cov=True returns the covariance of only the first column of y
package: jax
since: 0.2.20
fixedIn: 0.6.1
documentation: >-
  With a two-dimensional `y` and `cov=True`, `jnp.polyfit` returned one covariance matrix, scaled by the first
  column's residual, where NumPy returns one for each column.
workaround: >-
  Fit each column by itself: `jax.vmap(lambda column: jnp.polyfit(x, column, deg, cov=True), in_axes=1,
  out_axes=-1)(y)`.
reproduction: |
  import jax.numpy as jnp
  import numpy as np

  x = np.arange(5.0)
  y = np.array([[0, 1, 3, 2, 5], [9, 0, 7, 1, 8]], dtype=float).T
  ours, theirs = jnp.polyfit(x, y, 1, cov=True)[1][0, 0], np.polyfit(x, y, 1, cov=True)[1][0, 0]
  assert np.allclose(ours, theirs, rtol=1e-3), f"the slopes' variances are {ours}, not {theirs}"
references:
  - https://github.com/jax-ml/jax/issues/24073
tags: [numpy]
backgroundTag: known-bug
