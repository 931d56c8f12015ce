id: default-validation-does-not-reach-distributions
repo: pyro-ppl/numpyro
slug: default-validation-does-not-reach-distributions
writtenBy: model
title: Uniform.log_prob is finite outside its support, since the default validation is not in effect
package: numpyro
since: 0.20.0
fixedIn: 0.22.0
documentation: >-
  NumPyro 0.20.0 turned validation on by default, so that `log_prob` is `-inf` outside the support, but the
  distributions never read that default. Invalid parameters passed unchecked too.
workaround: >-
  Call `numpyro.enable_validation()` at the start of the program.
reproduction: |
  import jax.numpy as jnp
  import numpyro.distributions as dist

  found = dist.Uniform(0.0, 2.0).log_prob(5.0)
  assert found == -jnp.inf, f"the log density at 5 is {found}"
references:
  - https://github.com/pyro-ppl/numpyro/pull/2201
  - https://github.com/pyro-ppl/numpyro/pull/2095
tags: [distributions]
backgroundTag: known-bug
