id: poisson-log-prob-nan-for-zero-rate
repo: pyro-ppl/numpyro
slug: poisson-log-prob-nan-for-zero-rate
writtenBy: model
title: Poisson.log_prob is NaN for a count of 0 at a rate of 0
package: numpyro
since: 0.3.0
fixedIn: 0.21.0
documentation: >-
  `Poisson.log_prob` multiplied the count by the logarithm of the rate, which is NaN when both are zero, as after a
  rate underflows. The right value is 0.
workaround: >-
  Keep the rate positive: `jnp.maximum(rate, 1e-30)`.
references:
  - https://github.com/pyro-ppl/numpyro/pull/2176
tags: [distributions]
backgroundTag: known-bug
