id: "0bff7cff37e9"
repo: jax-ml/jax
slug: seed-must-be-a-scalar
writtenBy: model
errorMessage: "{ctor_name} accepts a scalar seed, but was given an array of shape {shape} != (). Use jax.vmap for batching"
wordings:
  - "PRNG key seed must be a scalar; got {seed}."
  - "PRNGKey accepts a scalar seed, but was given an array of shape {shape} != (). Use jax.vmap for batching"
errorClass: TypeError
documentation: >-
  One call to `jax.random.key` or `jax.random.PRNGKey` turns one integer into one key, and this seed
  has an axis. A shape of `(2,)` is a strong hint that the value is a raw key and not a seed.
triggerScenarios: >-
  The result of `jax.random.PRNGKey` was passed to something that expects a seed. An array of seeds
  was given for several runs. A seed was drawn with shape `(1,)`.
solutions:
  - cause: An array of seeds was given in one call.
    fix: >-
      Map the constructor with `jax.vmap(jax.random.key)(seeds)`. For shape `(1,)`, pass `seed[0]`.
    sign: The shape is the number of seeds.
    example: |
      import jax
      import jax.numpy as jnp

      seeds = jnp.array([10, 20, 30])

      # before
      keys = jax.random.key(seeds)

      # after
      keys = jax.vmap(jax.random.key)(seeds)
      assert keys[1] == jax.random.key(20)
  - cause: A raw key was passed where an integer seed belongs.
    fix: >-
      Use the key directly, without another `PRNGKey(...)` around it. If a library makes the call,
      give it the integer. If you really have two seeds, use `jax.vmap(jax.random.key)(seeds)`.
    sign: The shape is `(2,)`.
    when: {text: 'shape (2,)'}
    only: {text: 'shape (2,)'}
    example: |
      import jax

      key, subkey = jax.random.split(jax.random.PRNGKey(0))

      # before
      jax.random.uniform(jax.random.PRNGKey(subkey))

      # after
      assert jax.random.uniform(subkey) == jax.random.uniform(jax.random.split(jax.random.key(0))[1])
tags: [random, vmap]
backgroundTag: prng-key-misuse
