id: "c03ac186d92b"
repo: jax-ml/jax
slug: legacy-uint32-key-refused
writtenBy: model
errorMessage: "Legacy uint32 key array passed as key to jax.random function. Please create keys using jax.random.key(). If use of a raw key array was intended, set jax_legacy_prng_key=\"allow\"."
errorClass: ValueError
documentation: >-
  The option `jax_legacy_prng_key` is set to `"error"`, and a random function received an old-style
  key, which is a plain `uint32` array. With `"warn"` the same message is a warning. The default,
  `"allow"`, accepts such keys.
triggerScenarios: >-
  A project or its test set-up turns the check on, while some code still calls `jax.random.PRNGKey`
  or loads a raw key from a checkpoint.
solutions:
  - fix: >-
      Create keys with `jax.random.key(seed)`. The same seed gives the same random numbers. Or convert
      a stored raw key with `jax.random.wrap_key_data`. If the key is made inside a dependency, run
      that call under `with jax.legacy_prng_key("allow"):`.
exampleFix: |
  import jax

  jax.config.update("jax_legacy_prng_key", "error")

  # before
  jax.random.normal(jax.random.PRNGKey(0), (3,))

  # after
  assert jax.random.normal(jax.random.key(0), (3,)).shape == (3,)
tags: [random, config]
backgroundTag: prng-key-misuse
