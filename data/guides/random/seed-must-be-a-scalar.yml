id: "0bff7cff37e9"
repo: jax-ml/jax
slug: seed-must-be-a-scalar
writtenBy: model
errorMessage: "{ctor_name} accepts a scalar seed, but was given an array of shape {shape} != (). Use jax.vmap for batching"
wordings:
  - "PRNG key seed must be a scalar; got {seed}."
errorClass: TypeError
documentation: >-
  One call to `jax.random.key` or `jax.random.PRNGKey` turns one integer into one key, and this seed
  has an axis. A shape of `(2,)` is a strong hint that the value is a raw key and not a seed.
triggerScenarios: >-
  The result of `jax.random.PRNGKey` was passed to something that expects a seed. An array of seeds
  was given for several runs. A seed was drawn with shape `(1,)`.
solutions:
  - >-
    For several seeds, map the constructor: `jax.vmap(jax.random.key)(seeds)`.
  - >-
    If the value is a raw key, use it directly, or make it a typed one with
    `jax.random.wrap_key_data`. If a library made the call, pass it the original integer.
  - >-
    Reduce a one-element array with `seed.squeeze()`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  seeds = jnp.array([10, 20, 30])

  # before
  keys = jax.random.key(seeds)

  # after
  keys = jax.vmap(jax.random.key)(seeds)
  assert keys[1] == jax.random.key(20)
tags: [random, vmap]
backgroundTag: prng-key-misuse
