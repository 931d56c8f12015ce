id: "3526ef38c12d"
repo: jax-ml/jax
slug: fold-in-accepts-a-scalar
writtenBy: model
errorMessage: "fold_in accepts a scalar, but was given an array ofshape {shape} != (). Use jax.vmap for batching."
errorClass: TypeError
documentation: >-
  `jax.random.fold_in` mixes one integer into one key. The shape in the message is that of its
  second argument, the integer, and not of the key.
triggerScenarios: >-
  An array of example or device numbers was passed in one call. A step counter has shape `(1,)`, or
  still has its device axis after replication. A raw key was passed as the second argument.
solutions:
  - fix: >-
      Map over the integers and share the key: `jax.vmap(jax.random.fold_in, in_axes=(None, 0))(key,
      ids)`. If all the entries are copies of one counter, pass `step[0]`. To mix in several different
      numbers, call `jax.random.fold_in` once for each.
exampleFix: |
  import jax
  import jax.numpy as jnp

  key = jax.random.key(0)
  example_ids = jnp.array([11, 12, 13])

  # before
  keys = jax.random.fold_in(key, example_ids)

  # after
  keys = jax.vmap(jax.random.fold_in, in_axes=(None, 0))(key, example_ids)
  assert keys[2] == jax.random.fold_in(key, 13)
tags: [random, vmap]
backgroundTag: prng-key-misuse
