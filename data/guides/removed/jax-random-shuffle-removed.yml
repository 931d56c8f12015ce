id: "650c87a89740"
repo: jax-ml/jax
slug: jax-random-shuffle-removed
writtenBy: model
errorMessage: "module 'jax.random' has no attribute 'shuffle'"
errorClass: AttributeError
documentation: >-
  The code calls `jax.random.shuffle`, which JAX 0.4.31 removed; `jax.random.permutation` does its
  job. The old function shuffled each column of a matrix separately, whereas NumPy's `shuffle` keeps
  the rows whole.
triggerScenarios: >-
  Shuffling a data set or its indices, in older code or in code ported from NumPy.
solutions:
  - cause: The code calls `jax.random.shuffle`.
    fix: >-
      Write `x = jax.random.permutation(key, x)`, which returns a shuffled copy with its rows intact.
      Add `independent=True` only if you want each column shuffled by itself, as the old function did.
      The same key gives the old order only with `jax_threefry_partitionable` set to `False`, which
      changes other random draws too.
    example: |
      import jax
      import jax.numpy as jnp

      key = jax.random.key(0)
      data = jnp.arange(12).reshape(6, 2)

      # before
      shuffled = jax.random.shuffle(key, data)

      # after
      shuffled = jax.random.permutation(key, data)
      assert shuffled.tolist() != data.tolist() and sorted(shuffled.tolist()) == data.tolist()
    runOn: ["0.10.2", "0.12.1"]
tags: [deprecations, random]
backgroundTag: removed-api
