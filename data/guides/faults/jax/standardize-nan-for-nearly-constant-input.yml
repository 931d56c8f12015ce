id: standardize-nan-for-nearly-constant-input
repo: jax-ml/jax
slug: standardize-nan-for-nearly-constant-input
writtenBy: model
title: jax.nn.standardize returns NaN for nearly constant input
package: jax
since: 0.3.5
fixedIn: 0.8.2
documentation: >-
  `jax.nn.standardize` computes the variance as the mean square less the squared mean, which rounding can make
  negative when the values are nearly equal. Its square root was then NaN.
workaround: >-
  Pass the variance yourself: `jax.nn.standardize(x, variance=x.var(-1, keepdims=True))`.
reproduction: |
  import jax
  import jax.numpy as jnp
  import numpy as np

  rows = np.linspace(100, 900, 50, dtype="float32")[:, None].repeat(7, axis=1)
  broken = int(jnp.isnan(jax.nn.standardize(rows)).any(axis=1).sum())
  assert broken == 0, f"{broken} of 50 rows are NaN"
references:
  - https://github.com/jax-ml/jax/issues/30426
tags: [nn]
backgroundTag: known-bug
