id: sample-without-a-key
repo: pyro-ppl/numpyro
slug: sample-without-a-key
writtenBy: model
errorMessage: "assert is_prng_key(key)"
errorClass: AssertionError
symptoms:
  - calling a NumPyro model directly gives an empty AssertionError
  - drawing from a NumPyro distribution without a seed fails
  - dist.sample with only a shape fails
documentation: >-
  An `AssertionError` with no message ends at this line when a distribution is asked for a draw without
  a valid key. NumPyro has no global random state. Inference supplies keys while it runs a model, and a
  direct call does not.
solutions:
  - cause: The model, or `numpyro.sample`, is called directly.
    fix: >-
      Run it under a seed: `with numpyro.handlers.seed(rng_seed=0): model()`. For many draws from
      the prior, use `Predictive(model, num_samples=100)(key)`. Hand `NUTS` the function itself, not
      the result of `model(x)`.
    sign: The traceback goes through `numpyro/primitives.py`.
    when: {frames: numpyro/primitives.py}
  - cause: A distribution's `sample` got a shape or an integer seed as its first argument.
    fix: >-
      Pass a key first and the shape second: `d.sample(jax.random.key(0), (100,))`.
    sign: Your own line calls `.sample(...)` on a distribution.
    when: {source: .sample(, unless: [{frames: numpyro/primitives.py}, {source: numpyro.sample(}]}
references:
  - https://github.com/pyro-ppl/numpyro/issues/1604
tags: [distributions, random]
backgroundTag: missing-random-key
