id: hmcgibbs-init-params-hands-gibbs-site-to-hmc
repo: pyro-ppl/numpyro
slug: hmcgibbs-init-params-hands-gibbs-site-to-hmc
writtenBy: model
title: HMCGibbs discards the draws of gibbs_fn for a site that is given in init_params
package: numpyro
since: 0.5.0
fixedIn: 0.14.0
documentation: >-
  `HMCGibbs` passed all of `init_params` to its inner kernel. A Gibbs site named there became one of HMC's variables,
  whose value replaced what `gibbs_fn` drew.
workaround: >-
  Leave the Gibbs sites out of `init_params`.
reproduction: |
  import jax
  import jax.numpy as jnp
  import numpyro
  import numpyro.distributions as dist
  from numpyro.infer import HMC, HMCGibbs

  def model():
      numpyro.sample("a", dist.Normal())
      numpyro.sample("b", dist.Normal())

  kernel = HMCGibbs(HMC(model), lambda rng_key, gibbs_sites, hmc_sites: {"a": jnp.array(7.0)}, ["a"])
  state = kernel.init(jax.random.PRNGKey(0), 0, {"a": jnp.array(0.0), "b": jnp.array(0.0)}, (), {})
  drawn = jax.jit(lambda state: kernel.sample(state, (), {}).z["a"])(state)
  assert drawn == 7.0, f"a is {drawn}, though gibbs_fn gave 7"
references:
  - https://github.com/pyro-ppl/numpyro/pull/1673
tags: [mcmc]
backgroundTag: known-bug
