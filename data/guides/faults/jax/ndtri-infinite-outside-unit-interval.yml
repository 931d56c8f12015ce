id: ndtri-infinite-outside-unit-interval
repo: jax-ml/jax
slug: ndtri-infinite-outside-unit-interval
writtenBy: model
title: jax.scipy.special.ndtri and norm.ppf return infinity, not NaN, for a probability outside [0, 1]
package: jax
since: 0.2.4
fixedIn: 0.4.27
documentation: >-
  `ndtri` treated every value below 0 as 0 and every value above 1 as 1, so an invalid probability gave `-inf` or
  `inf` where SciPy gives NaN.
workaround: >-
  Mask the result: `jnp.where((p < 0) | (p > 1), jnp.nan, ndtri(p))`.
reproduction: |
  import jax.numpy as jnp
  from jax.scipy import special

  quantiles = special.ndtri(jnp.array([-0.25, 1.5]))
  assert jnp.isnan(quantiles).all(), f"{quantiles}, not NaN"
references:
  - https://github.com/jax-ml/jax/pull/20528
tags: [scipy]
backgroundTag: known-bug
