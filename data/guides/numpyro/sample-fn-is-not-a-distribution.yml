id: "0bc160518154"
repo: pyro-ppl/numpyro
slug: sample-fn-is-not-a-distribution
writtenBy: model
errorMessage: "Invalid type for 'fn': expected an instance of numpyro.distributions.Distribution, funsor.Funsor or tensorflow_probability.distributions.Distribution, but received {type(fn).__name__}. If you're using funsor or tensorflow_probability, make sure they are correctly installed."
errorClass: TypeError
documentation: >-
  The second argument of `numpyro.sample` must be a distribution object. Recent releases name the type
  that they got; ignore the advice on funsor unless you use it.
solutions:
  - cause: A computed value, or a distribution from SciPy, Pyro or PyTorch, was passed.
    fix: >-
      Build the distribution from `numpyro.distributions`, and do not call `.sample` on it. Record a
      computed value with `numpyro.deterministic(name, value)`, and add a log density of your own with
      `numpyro.factor(name, log_p)`.
    sign: The type received is an array, a tracer or another library's class.
    example: |
      import jax.numpy as jnp
      import numpyro
      from numpyro import handlers

      value = jnp.array(3.0)

      # before
      numpyro.sample("double", 2 * value)

      # after
      with handlers.trace() as sites:
          numpyro.deterministic("double", 2 * value)

      assert sites["double"]["value"] == 6.0
  - cause: The distribution's class was passed without being called.
    fix: >-
      Give it its parameters: `numpyro.sample("x", dist.Normal(0.0, 1.0))`.
    sign: The type received is `DistributionMeta` or `function`.
    when: {text: [received DistributionMeta, received function]}
    only: {text: [received DistributionMeta, received function]}
    example: |
      import jax
      import numpyro
      import numpyro.distributions as dist

      key = jax.random.key(0)

      # before
      x = numpyro.sample("x", dist.Uniform, rng_key=key)

      # after
      x = numpyro.sample("x", dist.Uniform(2.0, 3.0), rng_key=key)
      assert 2.0 <= x < 3.0
tags: [model-primitives]
backgroundTag: wrong-argument-type
