id: "dc7b7c369e10"
repo: jax-ml/jax
slug: stack-different-number-of-dimensions
writtenBy: model
errorMessage: "Cannot stack arrays with different numbers of dimensions: got {operands}."
errorClass: ValueError
compare: shapes
documentation: >-
  Stacking adds one new axis to arrays of identical shape, and these do not even have the same
  number of axes. The message lists every shape, with `()` for a scalar.
triggerScenarios: >-
  A constant is stacked with a batch of values. One item has a leftover axis of size 1. A new row is
  being added to an array that is already stacked.
solutions:
  - >-
    If the smaller items should be repeated to match, stack the result of `jnp.broadcast_arrays`.
  - >-
    To add a row to an existing stack, use `jnp.concatenate([rows, row[None]])`.
  - >-
    Remove a stray axis of size 1 with `jnp.squeeze`.
exampleFix: |
  import jax.numpy as jnp

  x = jnp.array([1.0, 2.0])

  # before
  jnp.stack([x, jnp.array(1.0)], axis=-1)

  # after
  points = jnp.stack(jnp.broadcast_arrays(x, jnp.array(1.0)), axis=-1)
  assert points.tolist() == [[1.0, 1.0], [2.0, 1.0]]
tags: [numpy]
backgroundTag: wrong-rank
