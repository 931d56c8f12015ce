id: xlogy-hides-nan-when-x-is-zero
repo: jax-ml/jax
slug: xlogy-hides-nan-when-x-is-zero
writtenBy: model
title: jax.scipy.special.xlogy and xlog1py return 0 for x = 0 and y = NaN
package: jax
since: 0.2.0
fixedIn: 0.10.2
documentation: >-
  `xlogy(0, y)` and `xlog1py(0, y)` returned 0 even when `y` was NaN, where SciPy returns NaN.
workaround: >-
  Use `jnp.where(jnp.isnan(y), jnp.nan, xlogy(x, y))`.
reproduction: |
  import numpy as np
  from jax.scipy.special import xlog1py, xlogy

  results = [float(f(0.0, np.nan)) for f in (xlogy, xlog1py)]
  assert np.isnan(results).all(), f"{results}, not [nan, nan]"
references:
  - https://github.com/jax-ml/jax/issues/37751
tags: [scipy]
backgroundTag: known-bug
