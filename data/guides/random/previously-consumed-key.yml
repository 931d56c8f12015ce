id: "96d5c73a3bd5"
repo: jax-ml/jax
slug: previously-consumed-key
writtenBy: model
errorMessage: "Previously-consumed key passed to {funcname} at index {index}"
errorClass: KeyReuseError
symptoms:
  - using the same random key twice is flagged
  - key reuse checker stops my loop
  - forgot to split the key between two draws with reuse checking on
documentation: >-
  The key reuse checker, enabled by `jax_debug_key_reuse`, saw a typed key used after it had already
  been sampled from or split. The same key always gives the same bits, so the two results would not
  be independent. The index is the key's position among the flattened arguments of the call.
triggerScenarios: >-
  Two samplers are given one key. A Python loop never advances its key. A key is used again after
  being passed to `jax.random.split`.
solutions:
  - fix: >-
      Split the key and give each use its own part. In a loop, rebind it each time with `key, subkey =
      jax.random.split(key)`. If you want the same numbers twice, pass `jax.random.clone(key)` for the
      repeat, which the checker accepts.
exampleFix: |
  import jax

  jax.config.update("jax_debug_key_reuse", True)
  key = jax.random.key(0)

  # before
  x = jax.random.normal(key)
  y = jax.random.normal(key)

  # after
  x_key, y_key = jax.random.split(key)
  x = jax.random.normal(x_key)
  y = jax.random.normal(y_key)
  assert x != y
tags: [random]
backgroundTag: prng-key-misuse
