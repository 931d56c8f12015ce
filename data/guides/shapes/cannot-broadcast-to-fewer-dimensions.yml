id: "af60774148a0"
repo: jax-ml/jax
slug: cannot-broadcast-to-fewer-dimensions
writtenBy: model
errorMessage: "Cannot broadcast to shape with fewer dimensions: arr_shape={arr_shape} shape={shape}"
errorClass: ValueError
compare: shapes
documentation: >-
  Broadcasting adds axes but never removes one, not even an axis of size 1. `arr_shape` is the value
  you supplied and `shape` is the place it has to fit. NumPy drops leading size-1 axes in an
  assignment, so code ported to `.at[].set()` can fail here although the original ran.
triggerScenarios: >-
  Writing a `(1,)` result into one element, or an `(n, 1)` column into `x[:, j]`. A value that still
  has a batch axis. A target shape for `jnp.broadcast_to` that leaves out an axis.
solutions:
  - cause: The value has an axis of size 1 that its destination lacks.
    fix: >-
      Remove it with `value.squeeze(axis)`, or keep the axis in the destination by slicing: `x.at[:,
      j:j + 1].set(column)`.
    sign: >-
      `arr_shape` has an extra 1.
    when: {value: arr_shape, holds: "1"}
    example: |
      import jax.numpy as jnp

      table = jnp.zeros((3, 2))
      prediction = jnp.array([[1.0], [2.0], [3.0]])

      # before
      table = table.at[:, 0].set(prediction)

      # after
      table = table.at[:, 0].set(prediction.squeeze(-1))
      assert table.tolist() == [[1.0, 0.0], [2.0, 0.0], [3.0, 0.0]]
  - cause: Several values are written into the place of one.
    fix: >-
      Give the destination the extra axis too, or reduce the value first if one number is wanted, as
      in `losses.mean()`.
    sign: The extra axis of `arr_shape` is longer than 1.
    example: |
      import jax.numpy as jnp

      state = jnp.array([1.0, 2.0])

      # before
      history = jnp.zeros(3).at[0].set(state)

      # after
      history = jnp.zeros((3, *state.shape)).at[0].set(state)
      assert history[0].tolist() == [1.0, 2.0]
tags: [numpy, indexing]
backgroundTag: wrong-rank
