id: mcmc-drops-deterministic-sites-without-latents
repo: pyro-ppl/numpyro
slug: mcmc-drops-deterministic-sites-without-latents
writtenBy: model
title: MCMC.get_samples leaves out the deterministic sites of a model with no latent variable
package: numpyro
since: 0.15.3
fixedIn: 0.16.0
documentation: >-
  `MCMC` skipped its post-processing when there was nothing to sample, as when every site is conditioned. The model's
  `numpyro.deterministic` sites were then missing from the samples.
workaround: >-
  Get the values from `Predictive(model, num_samples=n)`.
reproduction: |
  import jax
  import jax.numpy as jnp
  import numpyro
  from numpyro.infer import MCMC, NUTS

  def model():
      numpyro.deterministic("total", jnp.array(5.0))

  mcmc = MCMC(NUTS(model), num_warmup=1, num_samples=2, progress_bar=False)
  mcmc.run(jax.random.PRNGKey(0))
  samples = {name: values.tolist() for name, values in mcmc.get_samples().items()}
  assert samples == {"total": [5.0, 5.0]}, f"the samples are {samples}"
references:
  - https://github.com/pyro-ppl/numpyro/pull/1914
tags: [mcmc]
backgroundTag: known-bug
