id: sine-bivariate-von-mises-wrong-normalizer
repo: pyro-ppl/numpyro
slug: sine-bivariate-von-mises-wrong-normalizer
writtenBy: model
title: SineBivariateVonMises.log_prob is too high for large concentrations
package: numpyro
since: 0.8.0
fixedIn: 0.16.0
documentation: >-
  `SineBivariateVonMises` cut the series for its normalizing constant off after 51 terms. For concentrations of about
  100 and more, the density no longer integrated to 1.
workaround: >-
  There is none in general. With a correlation of zero, use two `VonMises` distributions.
reproduction: |
  import jax.numpy as jnp
  import numpyro.distributions as dist

  found = dist.SineBivariateVonMises(0.0, 0.0, 200.0, 200.0, correlation=0.0).log_prob(jnp.zeros(2))
  expected = 2 * dist.VonMises(0.0, 200.0).log_prob(0.0)
  assert abs(found - expected) < 0.05, f"{found}, not {expected}"
references:
  - https://github.com/pyro-ppl/numpyro/pull/1899
tags: [distributions]
backgroundTag: known-bug
