id: "814d21a707a0"
repo: jax-ml/jax
slug: choice-sample-larger-than-population
writtenBy: model
errorMessage: "Cannot take a larger sample (size {n_draws}) than population (size {n_inputs}) when 'replace=False'"
errorClass: ValueError
symptoms:
  - sampling without replacement asks for more items than exist
  - random minibatch is bigger than the dataset
  - drawing distinct entries from a nearly empty replay buffer fails
documentation: >-
  Without replacement, `jax.random.choice` can return each item at most once. The sample size is the
  product of all entries of `shape`, and the population is the length of `a` along `axis`, or `a`
  itself if it is an integer.
triggerScenarios: >-
  The batch is larger than a small data set or a replay buffer that is still filling. A
  two-dimensional `shape` was meant as independent rows, but uniqueness applies to the whole output.
  The items lie along another axis than 0.
solutions:
  - fix: >-
      Cap the request with `min(batch_size, len(data))`. The batch is then smaller than you asked for.
      Or pass `replace=True` if the size must stay fixed and repeats are acceptable. For rows that are
      each free of repeats, draw one row per key under `jax.vmap`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  key = jax.random.key(0)
  data = jnp.array([10, 20, 30])
  batch_size = 8

  # before
  batch = jax.random.choice(key, data, (batch_size,), replace=False)

  # after
  batch = jax.random.choice(key, data, (min(batch_size, len(data)),), replace=False)
  assert sorted(batch.tolist()) == [10, 20, 30]
tags: [random]
backgroundTag: value-out-of-range
