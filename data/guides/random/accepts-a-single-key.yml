id: "be8de0c5692c"
repo: jax-ml/jax
slug: accepts-a-single-key
writtenBy: model
errorMessage: "{name} accepts a single key, but was given a key array of shape {shape} != (). Use jax.vmap for batching."
wordings:
  - "{name} accepts a single key, but was given a key array ofshape {shape} != (). Use jax.vmap for batching."
  - "split accepts a single key, but was given a key array of shape {shape} != (). Use jax.vmap for batching."
errorClass: ValueError
documentation: >-
  Functions in `jax.random` take one key and do not broadcast over several. For typed keys, the
  shape in the message is the shape of the batch. Raw keys show an extra last axis, so `(8, 2)`
  means eight keys.
triggerScenarios: >-
  The result of `jax.random.split` was used without unpacking it, including `split(key, 1)`. Keys
  made for a batch of environments or devices reach code that is not mapped over them. A key
  restored from a replicated state kept its device axis.
solutions:
  - >-
    Map the function over the keys with `jax.vmap`, which gives one result for each key.
  - >-
    If you wanted one new key, unpack the split: `key, subkey = jax.random.split(key)`. Remove a
    leftover leading axis with `keys[0]`.
  - >-
    If you only need many samples, pass one key and a larger `shape`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  keys = jax.random.split(jax.random.key(0), 4)

  # before
  noise = jax.random.normal(keys, (3,))

  # after
  noise = jax.vmap(lambda key: jax.random.normal(key, (3,)))(keys)
  assert noise.shape == (4, 3)
  assert jnp.allclose(noise[2], jax.random.normal(keys[2], (3,)))
tags: [random, vmap]
backgroundTag: prng-key-misuse
