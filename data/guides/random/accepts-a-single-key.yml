id: "be8de0c5692c"
repo: jax-ml/jax
slug: accepts-a-single-key
writtenBy: model
errorMessage: "{name} accepts a single key, but was given a key array of shape {shape} != (). Use jax.vmap for batching."
wordings:
  - "{name} accepts a single key, but was given a key array ofshape {shape} != (). Use jax.vmap for batching."
  - "split accepts a single key, but was given a key array of shape {shape} != (). Use jax.vmap for batching."
  - "fold_in accepts a single key, but was given a key array ofshape {np.shape(key)} != (). Use jax.vmap for batching."
  - "threefry_random_bits got invalid prng key."
  - "_random_bits got invalid prng key."
errorClass: ValueError
symptoms:
  - sampling with many keys at once fails
  - forgot to unpack the result of random.split
  - cannot draw one random number per key in one call
documentation: >-
  Functions in `jax.random` take one key and do not broadcast over several. For typed keys, the
  shape in the message is the shape of the batch. Raw keys show an extra last axis, so `(8, 2)`
  means eight keys.
triggerScenarios: >-
  The result of `jax.random.split` was used without unpacking it, including `split(key, 1)`. Keys
  made for a batch of environments or devices reach code that is not mapped over them. A key
  restored from a replicated state kept its device axis.
solutions:
  - cause: The result of `jax.random.split` is used as one key, without being unpacked.
    fix: >-
      Unpack it where it is made, which may be in a caller: `key, subkey = jax.random.split(key)`.
      `split(key, 1)` needs `[0]`. If you want one result for each key, wrap the function in
      `jax.vmap`.
    sign: The shape is that of one or two keys, as `split` returns them.
    when: {text: ['shape (2,) !=', 'shape (2, 2) !=', 'shape (1,) !=', 'shape (1, 2) !=']}
    example: |
      import jax

      key = jax.random.key(0)

      # before
      subkey = jax.random.split(key)
      jax.random.normal(subkey)

      # after
      key, subkey = jax.random.split(key)
      assert jax.random.normal(subkey) == jax.random.normal(jax.random.split(jax.random.key(0))[1])
  - cause: A whole batch of keys reaches code that takes one.
    fix: >-
      For one result per key, map over them: `jax.vmap(sample)(keys)`, without `None` for the keys in
      `in_axes`. If each key is for one layer or step, pass `keys[i]`. If you only want many numbers,
      one key and a larger `shape` is enough.
    sign: The shape is that of more than two keys.
    when:
      text: key array of shape
      unless: {text: ['shape (2,) !=', 'shape (2, 2) !=', 'shape (1,) !=', 'shape (1, 2) !=']}
    example: |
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
