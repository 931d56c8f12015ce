id: "d25b8f356b0d"
repo: jax-ml/jax
slug: key-already-consumed-in-traced-code
writtenBy: model
errorMessage: "In {primitive}, argument {index} is already consumed."
errorClass: KeyReuseError
documentation: >-
  With `jax_debug_key_reuse` on, JAX inspects a traced function and found two operations in it that
  use up the same key. The name in the message is the second operation. It is often `jit` or `pjit`,
  because the samplers are compiled functions themselves.
triggerScenarios: >-
  One key is handed to several layers or initialisers within a jitted function. The function splits
  a key and then samples from the original.
solutions:
  - fix: >-
      Split the key at the top of the function, into one part for each consumer. Or derive keys with
      `jax.random.fold_in(key, i)`, using a different `i` each time. That does not use up the
      original. For deliberate reuse, such as applying one shuffle to both inputs and labels, draw the
      permutation once and index with it twice.
exampleFix: |
  import jax

  jax.config.update("jax_debug_key_reuse", True)

  # before
  @jax.jit
  def init(key):
      return jax.random.normal(key), jax.random.normal(key)

  init(jax.random.key(0))

  # after
  @jax.jit
  def init(key):
      w_key, b_key = jax.random.split(key)
      return jax.random.normal(w_key), jax.random.normal(b_key)

  w, b = init(jax.random.key(0))
  assert w != b
tags: [random, jit]
backgroundTag: prng-key-misuse
