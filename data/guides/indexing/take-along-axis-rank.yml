id: "d2db6efd3cda"
repo: jax-ml/jax
slug: take-along-axis-rank
writtenBy: model
errorMessage: "indices and arr must have the same number of dimensions; {indices_ndim} vs. {array_ndim}"
errorClass: ValueError
documentation: >-
  `jnp.take_along_axis` matches the indices with the array axis by axis, so both need the same
  number of axes. The first number belongs to the indices and the second to the array.
triggerScenarios: >-
  Picking each example's log-probability with a flat vector of labels or actions. Indices from
  `argmax`, which drops the axis.
solutions:
  - >-
    Add a size-1 axis to the indices where the selection happens, `labels[..., None]`, and remove it
    from the result.
  - >-
    Pass `keepdims=True` to the `jnp.argmax` or `jnp.argmin` that made the indices.
  - >-
    To take the same positions from every row, use `jnp.take(x, idx, axis=axis)`.
exampleFix: |
  import jax.numpy as jnp

  values = jnp.array([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
  actions = jnp.array([2, 0])

  # before
  chosen = jnp.take_along_axis(values, actions, axis=-1)

  # after
  chosen = jnp.take_along_axis(values, actions[..., None], axis=-1)[..., 0]
  assert chosen.tolist() == [3.0, 4.0]
tags: [indexing, numpy]
backgroundTag: wrong-rank
