id: render-model-fails-on-callable-param-init
repo: pyro-ppl/numpyro
slug: render-model-fails-on-callable-param-init
writtenBy: model
errorMessage: "function get_trace at {place} traced for {transform} returned a value of type <class 'function'> at output component {path}, which is not a valid JAX type"
errorClass: TypeError
shared: true
package: numpyro
since: 0.19.0
fixedIn: 0.20.0
when: {frames: numpyro/infer/inspect.py, function: get_model_relations}
documentation: >-
  `render_model` and `get_model_relations` failed for a `numpyro.param` whose initial value is a function, because
  they returned that function from `jax.eval_shape`.
workaround: >-
  Give the parameter an array as its initial value while you render the model.
reproduction: |
  import jax
  import jax.numpy as jnp
  import numpyro
  import numpyro.distributions as dist
  from numpyro.infer.inspect import get_model_relations

  def model():
      centre = numpyro.param("centre", lambda key: jax.random.normal(key))
      numpyro.sample("y", dist.Normal(centre))

  assert get_model_relations(model)["sample_param"] == {"y": ["centre"]}
references:
  - https://github.com/pyro-ppl/numpyro/issues/2064
  - https://github.com/pyro-ppl/numpyro/pull/2078
tags: [inference-tools]
backgroundTag: known-bug
