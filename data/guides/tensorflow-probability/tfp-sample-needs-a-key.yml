id: tfp-sample-needs-a-key
repo: tensorflow/probability
slug: tfp-sample-needs-a-key
writtenBy: model
errorMessage: "Must provide JAX PRNGKey as `dist.sample(seed=.)`"
wordings:
  - "TFP-on-JAX requires a `jax.random.PRNGKey` `seed` arg."
errorClass: ValueError
documentation: >-
  JAX has no global random state for TensorFlow Probability to fall back on. `seed`, which is optional with
  TensorFlow, is therefore required by everything that draws, from `sample` to `tfp.mcmc.sample_chain`.
solutions:
  - cause: The call has no `seed=`.
    fix: >-
      Pass a key by keyword: `dist.sample(seed=key)`. A key given by position is taken for the sample shape,
      and an integer seed fails inside JAX. Split the key for each draw, since one key always gives the same
      sample.
    example: |
      import jax
      from tensorflow_probability.substrates.jax import distributions as tfd

      dist = tfd.Normal(3.0, 0.1)
      key = jax.random.key(0)

      # before
      dist.sample(key)

      # after
      draws = dist.sample(1000, seed=key)
      assert abs(draws.mean() - 3.0) < 0.02 and abs(draws.std() - 0.1) < 0.02
tags: [random]
backgroundTag: missing-random-key
