id: "79b3ba5a3cbf"
repo: jax-ml/jax
slug: key-data-is-not-uint32
writtenBy: model
errorMessage: "JAX encountered invalid PRNG key data: expected key_data.dtype = uint32; got dtype={dtype}"
errorClass: TypeError
documentation: >-
  The array has the shape of a raw key but not its dtype, which must be `uint32`. If it was once a
  key and is now a float, its low bits have probably been rounded away, and casting back gives a
  different key.
triggerScenarios: >-
  A key was rebuilt from a list or JSON and became a signed integer array. A whole state was cast or
  averaged with `jax.tree.map`, key included. Keys were written into a buffer from `jnp.zeros`,
  which is floating point by default.
solutions:
  - >-
    State the dtype when rebuilding a key from saved integers: `jnp.asarray(words,
    dtype=jnp.uint32)`.
  - >-
    Restrict tree-wide casts to leaves where `jnp.issubdtype(x.dtype, jnp.floating)` holds, and keep
    keys out of the parameters you optimise.
  - >-
    If the array is ordinary data that happens to have two columns, check the order of your
    arguments.
exampleFix: |
  import jax
  import jax.numpy as jnp

  key = jax.random.PRNGKey(7)
  words = key.tolist()  # as stored in a JSON file

  # before
  x = jax.random.normal(jnp.asarray(words))

  # after
  x = jax.random.normal(jnp.asarray(words, dtype=jnp.uint32))
  assert x == jax.random.normal(key)
tags: [random, dtypes]
backgroundTag: prng-key-misuse
