id: "0eab091fe37a"
repo: jax-ml/jax
slug: broadcast-in-dim-operand-sizes
writtenBy: model
errorMessage: "broadcast_in_dim operand dimension sizes must either be 1, or be equal to their corresponding dimensions in the target broadcast shape; got operand of shape {operand}, target broadcast shape {shape}, broadcast_dimensions {dimensions}"
errorClass: TypeError
documentation: >-
  Entry `i` of `broadcast_dimensions` says which axis of the result the operand's axis `i` becomes.
  At one of those positions the target has a size that the operand cannot fill. Look up each entry
  in the target shape and compare it with the operand's size.
triggerScenarios: >-
  Listing the new axes in `broadcast_dimensions` instead of the existing ones. A hard-coded target
  shape that no longer matches the data.
solutions:
  - >-
    List the positions of the operand's own axes: a vector that runs down the rows of the result
    needs `(0,)`.
  - >-
    Write the same thing as `jnp.broadcast_to(v[:, None], shape)`, where each `None` marks a new
    axis.
exampleFix: |
  import jax.numpy as jnp
  from jax import lax

  scale = jnp.array([1.0, 2.0, 3.0])

  # before
  grid = lax.broadcast_in_dim(scale, (3, 2), broadcast_dimensions=(1,))

  # after
  grid = lax.broadcast_in_dim(scale, (3, 2), broadcast_dimensions=(0,))
  assert grid.tolist() == [[1.0, 1.0], [2.0, 2.0], [3.0, 3.0]]
tags: [lax]
backgroundTag: shape-mismatch
