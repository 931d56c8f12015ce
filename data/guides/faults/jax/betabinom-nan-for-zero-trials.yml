id: betabinom-nan-for-zero-trials
repo: jax-ml/jax
slug: betabinom-nan-for-zero-trials
writtenBy: model
title: jax.scipy.stats.betabinom.logpmf returns NaN for n=0
package: jax
since: 0.2.10
fixedIn: 0.4.33
documentation: >-
  `betabinom.logpmf` and `betabinom.pmf` took zero trials for an invalid parameter, so one empty group made a summed
  log-likelihood NaN.
workaround: >-
  Use `jnp.where((n == 0) & (k == 0), 0, betabinom.logpmf(k, n, a, b))`.
reproduction: |
  from jax.scipy import stats

  chance = stats.betabinom.pmf(0, 0, 2.0, 3.0)
  assert chance == 1, f"no successes in no trials has probability {chance}, not 1"
references:
  - https://github.com/jax-ml/jax/pull/22744
tags: [scipy]
backgroundTag: known-bug
