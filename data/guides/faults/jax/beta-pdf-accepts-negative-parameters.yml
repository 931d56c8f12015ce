id: beta-pdf-accepts-negative-parameters
repo: jax-ml/jax
slug: beta-pdf-accepts-negative-parameters
writtenBy: model
title: jax.scipy.stats.beta.pdf returns a density, not NaN, for negative shape parameters
package: jax
since: 0.2.4
fixedIn: 0.4.27
documentation: >-
  `beta.pdf` and `beta.logpdf` did not check that `a` and `b` are positive, so a parameter that had drifted below
  zero gave a plausible number where SciPy gives NaN.
workaround: >-
  Mask the result: `jnp.where((a > 0) & (b > 0), beta.pdf(x, a, b), jnp.nan)`.
reproduction: |
  import jax.numpy as jnp
  from jax.scipy import stats

  density = stats.beta.pdf(0.3, -0.5, 2.0)
  assert jnp.isnan(density), f"the density is {density}, not NaN"
references:
  - https://github.com/jax-ml/jax/pull/20885
tags: [scipy]
backgroundTag: known-bug
