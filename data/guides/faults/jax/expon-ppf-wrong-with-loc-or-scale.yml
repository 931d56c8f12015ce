id: expon-ppf-wrong-with-loc-or-scale
repo: jax-ml/jax
slug: expon-ppf-wrong-with-loc-or-scale
writtenBy: model
title: jax.scipy.stats.expon.ppf is wrong unless loc is 0 and scale is 1
package: jax
since: 0.5.1
fixedIn: 0.10.1
documentation: >-
  `expon.ppf` applied `loc` and `scale` to the probability in place of the quantile, so only the standard distribution
  came out right.
workaround: >-
  Shift and scale the result yourself: `loc + scale * expon.ppf(q)`.
reproduction: |
  import numpy as np
  from jax.scipy.stats import expon

  quartile = expon.ppf(0.75, scale=3.0)
  assert np.isclose(quartile, 3 * np.log(4)), f"{quartile}, not {3 * np.log(4):.4f}"
references:
  - https://github.com/jax-ml/jax/issues/36757
tags: [scipy]
backgroundTag: known-bug
