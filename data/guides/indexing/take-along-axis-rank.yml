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
  - cause: The indices lack the axis along which they select.
    fix: >-
      Pass `indices[..., None]` and take `[..., 0]` of the result, or use `keepdims=True` in the
      `argmax` that made them. For the same positions in every row, use `jnp.take(x, indices,
      axis=axis)`.
    sign: The first number is the smaller one.
    when:
      text: [1 vs. 2, 2 vs. 3, 3 vs. 4, 1 vs. 3, 0 vs. 1]
      unless: {function: softmax_cross_entropy_with_integer_labels}
    example: |
      import jax.numpy as jnp

      values = jnp.array([[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]])
      actions = jnp.array([2, 0])

      # before
      chosen = jnp.take_along_axis(values, actions, axis=-1)

      # after
      chosen = jnp.take_along_axis(values, actions[..., None], axis=-1)[..., 0]
      assert chosen.tolist() == [3.0, 4.0]
  - cause: >-
      The labels of an integer-label loss have an extra axis: they are a column, or one-hot.
    fix: >-
      For shape `(batch, 1)`, pass `labels.squeeze(-1)`. For one-hot labels, call
      `optax.softmax_cross_entropy` instead.
    sign: The traceback goes through `softmax_cross_entropy_with_integer_labels`.
    when: {function: softmax_cross_entropy_with_integer_labels}
    only: {frames: optax}
    example: |
      import jax.numpy as jnp
      import optax

      logits = jnp.log(jnp.array([[0.5, 0.5], [0.2, 0.8]]))
      labels = jnp.array([[0], [1]])

      # before
      loss = optax.softmax_cross_entropy_with_integer_labels(logits, labels)

      # after
      loss = optax.softmax_cross_entropy_with_integer_labels(logits, labels.squeeze(-1))
      assert jnp.allclose(loss, -jnp.log(jnp.array([0.5, 0.8])))
  - cause: The indices have more axes than the array.
    fix: >-
      Remove the `[..., None]` if the indices already had that axis. Convert one-hot labels with
      `argmax(axis=-1, keepdims=True)`.
    sign: The first number is the larger one.
    when:
      text: [2 vs. 1, 3 vs. 2, 4 vs. 3]
      unless: {function: softmax_cross_entropy_with_integer_labels}
    example: |
      import jax.numpy as jnp

      values, actions = jnp.array([[1.0, 2.0]]), jnp.array([[1]])

      # before
      chosen = jnp.take_along_axis(values, actions[..., None], axis=-1)

      # after
      chosen = jnp.take_along_axis(values, actions, axis=-1)
      assert chosen.tolist() == [[2.0]]
tags: [indexing, numpy]
backgroundTag: wrong-rank
