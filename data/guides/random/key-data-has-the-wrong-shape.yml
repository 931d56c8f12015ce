id: "cc7d9d30cd8e"
repo: jax-ml/jax
slug: key-data-has-the-wrong-shape
writtenBy: model
errorMessage: "JAX encountered invalid PRNG key data: expected key_data.shape to end with {key_shape}; got shape={shape} for impl={impl}"
errorClass: TypeError
documentation: >-
  A raw key does not say which generator made it, so JAX reads it with the default one and checks
  the size of its last axis. The default `threefry2x32` uses two words, while `rbg` and `unsafe_rbg`
  use four. If the shape shown looks like your data, the array is not a key at all.
triggerScenarios: >-
  The key was made or saved under another `jax_default_prng_impl`, or with `impl=` in
  `jax.random.PRNGKey`. Arguments are in the wrong order, so an input landed in the key's position.
  A batch of raw keys was flattened or mapped over its last axis.
solutions:
  - >-
    Say which generator the words belong to with `jax.random.wrap_key_data(data, impl="rbg")`. The
    resulting typed key carries that choice with it.
  - >-
    Set `jax_default_prng_impl` at start-up, before any key is created, to the value used when the
    key was saved.
  - >-
    If the array is not a key, fix the order of the arguments. For batched raw keys, keep the words
    on the last axis.
exampleFix: |
  import jax

  raw = jax.random.PRNGKey(0, impl="rbg")

  # before
  x = jax.random.uniform(raw)

  # after
  x = jax.random.uniform(jax.random.wrap_key_data(raw, impl="rbg"))
  assert x == jax.random.uniform(jax.random.key(0, impl="rbg"))
references:
  - https://github.com/jax-ml/jax/issues/17743
tags: [random]
backgroundTag: prng-key-misuse
