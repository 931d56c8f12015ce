id: kumaraswamy-log-prob-infinite-near-one
repo: pyro-ppl/numpyro
slug: kumaraswamy-log-prob-infinite-near-one
writtenBy: model
title: Kumaraswamy.log_prob is infinite for values close to 1
package: numpyro
since: 0.9.0
fixedIn: 0.14.0
documentation: >-
  `Kumaraswamy.log_prob` took the logarithm of `1 - value ** concentration1`, which rounds to zero for a value near 1
  and a small `concentration1`.
workaround: >-
  Call `numpyro.enable_x64()`, or clip the values further from 1.
reproduction: |
  import jax.numpy as jnp
  import numpyro.distributions as dist

  found = dist.Kumaraswamy(0.01, 2.0).log_prob(jnp.array(0.999999))
  assert -25 < found < -15, f"the log density is {found}"
references:
  - https://github.com/pyro-ppl/numpyro/pull/1681
tags: [distributions]
backgroundTag: known-bug
