id: ensemble-sampler-run-after-warmup-splits-many-keys
repo: pyro-ppl/numpyro
slug: ensemble-sampler-run-after-warmup-splits-many-keys
writtenBy: model
errorMessage: "split accepts a single key, but was given a key array of shape {shape} != (). Use jax.vmap for batching."
errorClass: ValueError
shared: true
package: numpyro
since: 0.14.0
fixedIn: 0.16.1
when: {frames: numpyro/infer/ensemble.py, function: sample}
documentation: >-
  After `mcmc.warmup`, `mcmc.run` gave the ensemble samplers `AIES` and `ESS` one key for each chain, though they
  share a single key.
workaround: >-
  Skip `warmup`, and let one call of `run` do both phases.
references:
  - https://github.com/pyro-ppl/numpyro/pull/1918
tags: [mcmc]
backgroundTag: known-bug
