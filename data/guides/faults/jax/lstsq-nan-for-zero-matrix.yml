id: lstsq-nan-for-zero-matrix
repo: jax-ml/jax
slug: lstsq-nan-for-zero-matrix
writtenBy: model
title: jnp.linalg.lstsq returns NaN for a matrix of zeros
package: jax
since: 0.2.0
fixedIn: 0.8.1
documentation: >-
  When every singular value was 0, `jnp.linalg.lstsq` still divided by them, so it returned NaN and full rank where
  NumPy returns zeros and rank 0.
workaround: >-
  Replace the solution in that case: `jnp.where(jnp.any(a != 0), x, 0)`.
reproduction: |
  import jax.numpy as jnp

  solution = jnp.linalg.lstsq(jnp.zeros((3, 2)), jnp.array([1.0, 2.0, 3.0]))[0]
  assert solution.tolist() == [0, 0], f"{solution}, not [0. 0.]"
references:
  - https://github.com/jax-ml/jax/issues/32666
tags: [linalg]
backgroundTag: known-bug
