id: hsgp-matern-spectral-density-wrong
repo: pyro-ppl/numpyro
slug: hsgp-matern-spectral-density-wrong
writtenBy: model
title: hsgp_matern approximates the wrong kernel, since its spectral density has a wrong formula
package: numpyro
since: 0.15.0
fixedIn: 0.15.1
documentation: >-
  `spectral_density_matern` had four times pi to the power of the squared frequency where the squared frequency
  belongs. A Gaussian process from `hsgp_matern` therefore did not have a Matérn covariance.
workaround: >-
  There is none for this kernel. `hsgp_squared_exponential` does not use that formula.
references:
  - https://github.com/pyro-ppl/numpyro/pull/1811
tags: [inference-tools]
backgroundTag: known-bug
