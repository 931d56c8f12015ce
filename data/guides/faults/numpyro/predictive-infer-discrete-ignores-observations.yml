id: predictive-infer-discrete-ignores-observations
repo: pyro-ppl/numpyro
slug: predictive-infer-discrete-ignores-observations
writtenBy: model
title: Predictive with infer_discrete=True draws discrete sites without regard to the data
package: numpyro
since: 0.16.0
fixedIn: 0.20.0
documentation: >-
  `Predictive(..., infer_discrete=True)` ran the model with all log densities masked. The discrete sites, such as the
  assignments of a mixture, were then not drawn from their posterior.
workaround: >-
  Call `numpyro.contrib.funsor.infer_discrete` yourself on the model, conditioned on each posterior sample.
reproduction: |
  import jax
  import jax.numpy as jnp
  import numpyro
  import numpyro.distributions as dist
  from numpyro.infer import Predictive

  def model():
      gap = numpyro.sample("gap", dist.HalfNormal(20.0))
      group = numpyro.sample("group", dist.Bernoulli(0.5))
      numpyro.sample("y", dist.Normal(gap * group), obs=20.0)

  predict = Predictive(model, {"gap": jnp.full(30, 20.0)}, infer_discrete=True)
  share = predict(jax.random.PRNGKey(0))["group"].mean()
  assert share > 0.99, f"only {share} of the draws are in the group that fits"
beside: [funsor]
references:
  - https://github.com/pyro-ppl/numpyro/pull/2115
tags: [inference-tools]
backgroundTag: known-bug
