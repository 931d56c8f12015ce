id: auto-multivariate-normal-quantiles-too-narrow
repo: pyro-ppl/numpyro
slug: auto-multivariate-normal-quantiles-too-narrow
writtenBy: model
title: AutoMultivariateNormal.quantiles gives intervals that are too narrow for correlated variables
package: numpyro
since: 0.3.0
fixedIn: 0.13.0
documentation: >-
  `quantiles` of `AutoMultivariateNormal` and `AutoLaplaceApproximation` took the diagonal of the Cholesky factor as
  the standard deviations, which leaves out the variance that variables share.
workaround: >-
  Draw from `guide.sample_posterior`, and take `jnp.quantile` of the draws.
references:
  - https://github.com/pyro-ppl/numpyro/pull/1622
tags: [variational-inference]
backgroundTag: known-bug
