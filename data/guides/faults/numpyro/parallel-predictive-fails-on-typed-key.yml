id: parallel-predictive-fails-on-typed-key
repo: pyro-ppl/numpyro
slug: parallel-predictive-fails-on-typed-key
writtenBy: model
errorMessage: "Cannot convert_element_type from {dtype} to key<{impl}>"
errorClass: ValueError
shared: true
package: numpyro
since: 0.19.0
fixedIn: 0.20.0
when: {frames: numpyro/util.py, function: soft_vmap}
documentation: >-
  `Predictive` with `parallel=True` padded its batch of keys with zeros, which fails for a key from `jax.random.key`.
workaround: >-
  Pass a key from `jax.random.PRNGKey`, or leave `parallel` off.
reproduction: |
  import jax
  import jax.numpy as jnp
  import numpyro
  import numpyro.distributions as dist
  from numpyro.infer import Predictive

  def model():
      numpyro.sample("y", dist.Normal())

  predict = Predictive(model, num_samples=3, parallel=True)
  assert jnp.allclose(predict(jax.random.key(0))["y"], predict(jax.random.PRNGKey(0))["y"])
references:
  - https://github.com/pyro-ppl/numpyro/pull/2073
tags: [inference-tools]
backgroundTag: known-bug
