id: poisson-integer-rate-truncates-value
repo: pyro-ppl/numpyro
slug: poisson-integer-rate-truncates-value
writtenBy: model
title: Poisson.log_prob gives another result for an integer rate than for the same rate as a float
package: numpyro
since: 0.21.0
fixedIn: 0.22.0
documentation: >-
  `Poisson.log_prob` cast the value to the dtype of the rate in one of its terms. With an integer rate and validation
  off, a fractional count was truncated in that term.
workaround: >-
  Give the rate as a float.
reproduction: |
  import jax.numpy as jnp
  import numpyro.distributions as dist

  whole, real = (dist.Poisson(rate, validate_args=False).log_prob(2.5) for rate in (4, 4.0))
  assert jnp.allclose(whole, real), f"{whole} for the rate 4, but {real} for 4.0"
references:
  - https://github.com/pyro-ppl/numpyro/issues/2181
  - https://github.com/pyro-ppl/numpyro/pull/2182
tags: [distributions]
backgroundTag: known-bug
