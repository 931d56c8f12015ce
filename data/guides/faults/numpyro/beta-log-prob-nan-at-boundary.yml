id: beta-log-prob-nan-at-boundary
repo: pyro-ppl/numpyro
slug: beta-log-prob-nan-at-boundary
writtenBy: model
title: Beta.log_prob is NaN at 0 or 1 when the concentration on that side is 1
package: numpyro
since: 0.7.0
fixedIn: 0.20.0
documentation: >-
  A `Beta` with `concentration1=1` has a finite density at 0, but its `log_prob` there was NaN, and so was the
  gradient. The same held at 1 for `concentration0=1`.
workaround: >-
  Clip the value into the open interval: `jnp.clip(value, 1e-6, 1 - 1e-6)`.
reproduction: |
  import jax
  import jax.numpy as jnp
  import numpyro.distributions as dist

  value, slope = jax.value_and_grad(dist.Beta(1.0, 3.0).log_prob)(0.0)
  assert jnp.allclose(value, jnp.log(3.0), atol=1e-4) and jnp.isfinite(slope), f"{value}, with gradient {slope}"
references:
  - https://github.com/pyro-ppl/numpyro/pull/2089
tags: [distributions]
backgroundTag: known-bug
