id: poisson-pmf-nonzero-between-integers
repo: jax-ml/jax
slug: poisson-pmf-nonzero-between-integers
writtenBy: model
title: jax.scipy.stats.poisson.pmf gives a probability to counts that are not whole numbers
package: jax
since: 0.2.4
fixedIn: 0.4.27
documentation: >-
  `poisson.pmf` and `poisson.logpmf` evaluated their formula at a fractional `k`, where SciPy returns 0 and `-inf`.
workaround: >-
  Mask the result: `jnp.where(k == jnp.round(k), poisson.pmf(k, mu), 0)`.
reproduction: |
  from jax.scipy import stats

  chance = stats.poisson.pmf(2.5, 3.0)
  assert chance == 0, f"the probability of 2.5 events is {chance}, not 0"
references:
  - https://github.com/jax-ml/jax/pull/20891
tags: [scipy]
backgroundTag: known-bug
