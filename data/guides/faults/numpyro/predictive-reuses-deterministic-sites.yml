id: predictive-reuses-deterministic-sites
repo: pyro-ppl/numpyro
slug: predictive-reuses-deterministic-sites
writtenBy: model
title: Predictive ignores new inputs and returns the training values of deterministic sites
package: numpyro
since: 0.14.0
fixedIn: 0.15.0
documentation: >-
  `Predictive` put the posterior samples of `numpyro.deterministic` sites back into the model instead of computing
  them again. Predictions for new data then had the values, and the shape, of the training data.
workaround: >-
  Remove the deterministic sites from the posterior samples before you pass them to `Predictive`.
reproduction: |
  import jax
  import jax.numpy as jnp
  import numpyro
  import numpyro.distributions as dist
  from numpyro.infer import Predictive

  def model(x):
      numpyro.deterministic("line", numpyro.sample("slope", dist.Normal()) * x)

  fitted_at_one = {"slope": jnp.array([2.0, 3.0]), "line": jnp.array([2.0, 3.0])}
  line = Predictive(model, fitted_at_one)(jax.random.PRNGKey(0), 10.0)["line"]
  assert line.tolist() == [20.0, 30.0], f"{line}, not [20. 30.]"
references:
  - https://github.com/pyro-ppl/numpyro/pull/1789
tags: [inference-tools]
backgroundTag: known-bug
