id: "32098a5d5e16"
repo: jax-ml/jax
slug: take-from-an-empty-axis
writtenBy: model
errorMessage: "Cannot do a non-empty jnp.take() from an empty axis."
errorClass: IndexError
documentation: >-
  `jnp.take` was asked for elements along an axis of length 0. JAX tolerates indices that are out of
  range, but not an axis with nothing in it.
triggerScenarios: >-
  An embedding table was created with a size of 0 or was never loaded, or a filter removed every row
  before the lookup.
solutions:
  - >-
    Print the shape of the first argument and fix the step that left it empty.
  - >-
    If it may rightly be empty, test `x.shape[axis] == 0` in Python and return a default. That test
    is allowed under `jax.jit`.
exampleFix: |
  import jax.numpy as jnp

  table, ids = jnp.array([10, 20, 30]), jnp.array([0, 1])

  # before
  jnp.take(table[3:], ids)

  # after
  assert jnp.take(table[1:], ids).tolist() == [20, 30]
tags: [numpy, indexing]
backgroundTag: invalid-index
