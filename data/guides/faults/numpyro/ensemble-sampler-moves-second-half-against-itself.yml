id: ensemble-sampler-moves-second-half-against-itself
repo: pyro-ppl/numpyro
slug: ensemble-sampler-moves-second-half-against-itself
writtenBy: model
title: AIES and ESS update the second half of their chains against itself, not against the first half
package: numpyro
since: 0.14.0
fixedIn: 0.22.0
documentation: >-
  The ensemble samplers move each half of the chains by the positions of the other half, but the second half was given
  its own positions. That breaks the condition under which the moves keep the posterior, and the half cannot leave the
  subspace that it spans.
workaround: >-
  There is none for these samplers. Use another kernel, such as `NUTS`, or `SA` if the model has no gradient.
reproduction: |
  import jax
  import jax.numpy as jnp
  from numpyro.infer import AIES, MCMC

  start = jnp.array([[0.0, 1], [1, -1], [-1, 2], [2, -2], [0.5, 0], [-0.5, 0], [1.5, 0], [-1.5, 0]])
  kernel = AIES(potential_fn=lambda x: (x**2).sum() / 2, randomize_split=False, moves={AIES.StretchMove(): 1.0})
  mcmc = MCMC(kernel, num_warmup=1, num_samples=30, num_chains=8, chain_method="vectorized", progress_bar=False)
  mcmc.run(jax.random.PRNGKey(0), init_params=start)
  spread = mcmc.get_samples(group_by_chain=True)[4:, :, 1].std()
  assert spread > 0.1, f"the second half has a spread of {spread} along y"
references:
  - https://github.com/pyro-ppl/numpyro/pull/2189
tags: [mcmc]
backgroundTag: known-bug
