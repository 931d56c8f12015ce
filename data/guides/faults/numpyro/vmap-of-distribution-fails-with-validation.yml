id: vmap-of-distribution-fails-with-validation
repo: pyro-ppl/numpyro
slug: vmap-of-distribution-fails-with-validation
writtenBy: model
errorMessage: "'>' not supported between instances of 'object' and '{type}'"
errorClass: TypeError
shared: true
package: numpyro
since: 0.13.0
fixedIn: 0.14.0
when: {frames: numpyro/distributions/distribution.py, function: tree_unflatten}
documentation: >-
  With validation on, returning a distribution from `jax.vmap` failed, because NumPyro checked the placeholders that
  JAX rebuilds it with as if they were its parameters.
workaround: >-
  Make the `vmap` call inside `with numpyro.validation_enabled(False):`.
reproduction: |
  import jax
  import jax.numpy as jnp
  import numpyro
  import numpyro.distributions as dist

  numpyro.enable_validation()
  batch = jax.vmap(lambda scale: dist.Normal(0.0, scale))(jnp.array([1.0, 2.0]))
  assert batch.scale.tolist() == [1.0, 2.0]
references:
  - https://github.com/pyro-ppl/numpyro/issues/1684
  - https://github.com/pyro-ppl/numpyro/pull/1686
tags: [distributions]
backgroundTag: known-bug
