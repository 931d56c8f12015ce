id: sine-bivariate-von-mises-samples-wrong-distribution
repo: pyro-ppl/numpyro
slug: sine-bivariate-von-mises-samples-wrong-distribution
writtenBy: model
title: SineBivariateVonMises.sample draws angles that do not follow its density
package: numpyro
since: 0.8.0
fixedIn: 0.13.0
documentation: >-
  The rejection sampler of `SineBivariateVonMises` multiplied its proposals by a scale that it should have divided by,
  so the draws came from another distribution.
workaround: >-
  Draw the angles with `NUTS`, which uses only `log_prob`.
references:
  - https://github.com/pyro-ppl/numpyro/pull/1628
tags: [distributions]
backgroundTag: known-bug
