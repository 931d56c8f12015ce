id: betabinom-loc-cuts-off-support
repo: jax-ml/jax
slug: betabinom-loc-cuts-off-support
writtenBy: model
title: jax.scipy.stats.betabinom.pmf returns 0 for the highest counts when loc is positive
package: jax
since: 0.2.10
fixedIn: 0.4.33
documentation: >-
  `betabinom.pmf` and `betabinom.logpmf` subtracted `loc` twice when they tested the upper end of the support, so
  valid counts above `n` had no probability.
workaround: >-
  Leave `loc` at 0, and pass `k - loc` as the count.
reproduction: |
  import jax.numpy as jnp
  from jax.scipy import stats

  total = stats.betabinom.pmf(jnp.arange(2, 7), 4, 1.0, 1.0, loc=2).sum()
  assert abs(total - 1) < 1e-4, f"the probabilities sum to {total}, not 1"
references:
  - https://github.com/jax-ml/jax/pull/22744
tags: [scipy]
backgroundTag: known-bug
