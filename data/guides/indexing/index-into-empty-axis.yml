id: "52fe9a4ffc22"
repo: jax-ml/jax
slug: index-into-empty-axis
writtenBy: model
errorMessage: "index is out of bounds for axis {axis} with size 0"
errorClass: IndexError
documentation: >-
  The array is empty along the axis you indexed. JAX normally answers an out-of-range read with the
  nearest element instead of an error, but here there is no element to give.
triggerScenarios: >-
  `jnp.where(condition)[0][0]` when nothing matches. The first or last entry of an empty slice or
  history. A lookup in an empty table in a branch of `jax.lax.cond`, which is traced even if it is
  never taken.
solutions:
  - >-
    When searching, ask for a fixed number of results and a marker for none: `jnp.nonzero(condition,
    size=1, fill_value=-1)`. Test for the marker before using it, since -1 is a valid index.
  - >-
    Guard the lookup with a Python `if x.shape[0] > 0`, which is allowed under `jax.jit`.
exampleFix: |
  import jax.numpy as jnp

  losses = jnp.array([0.9, 0.7, 0.6])

  # before
  first = jnp.nonzero(losses < 0.1)[0][0]

  # after
  first = jnp.nonzero(losses < 0.1, size=1, fill_value=-1)[0][0]
  assert first == -1
tags: [indexing]
backgroundTag: invalid-index
