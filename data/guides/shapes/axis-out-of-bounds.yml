id: "cdf13f71eee6"
repo: jax-ml/jax
slug: axis-out-of-bounds
writtenBy: model
errorMessage: "axis {axis} is out of bounds for array of dimension {ndim}"
errorClass: ValueError
symptoms:
  - summing over axis 1 of a vector fails
  - batched reduction breaks on a single example
  - mean along an axis that does not exist
  - joining 1D arrays side by side with axis=1 fails
documentation: >-
  The array has fewer axes than the `axis` argument assumes. "Dimension" here is the number of axes:
  an array of dimension 2 has axes 0 and 1, or -2 and -1, and one of dimension 0 is a scalar with
  none. For `jnp.stack` and `jnp.expand_dims` the count includes the new axis.
triggerScenarios: >-
  Code written for a batch called on one example, or under `jax.vmap`, where the mapped axis is
  hidden. An earlier reduction, integer index or `squeeze()` that removed the axis.
solutions:
  - cause: >-
      Code written for a batch runs on one example, or under `jax.vmap`, which hides the batch axis.
    fix: >-
      Count from the end, as in `axis=-1`, or pass one example as `x[None]`. But if an earlier sum
      or `squeeze()` removed the axis that you mean, or labels are class numbers already, drop this
      step: `axis=-1` would reduce the batch.
    sign: The axis number equals the dimension in the message.
    when:
      text:
        [axis 1 is out of bounds for array of dimension 1,
         axis 2 is out of bounds for array of dimension 2,
         axis 3 is out of bounds for array of dimension 3]
      unless:
        function:
          [concatenate, transpose, _transpose, softmax_cross_entropy_with_integer_labels, max, min]
    example: |
      import jax
      import jax.numpy as jnp

      batch = jnp.array([[1.0, 3.0], [2.0, 2.0]])

      # before
      shares = jax.vmap(lambda row: row / row.sum(axis=1, keepdims=True))(batch)

      # after
      shares = jax.vmap(lambda row: row / row.sum(axis=-1, keepdims=True))(batch)
      assert shares.tolist() == [[0.25, 0.75], [0.5, 0.5]]
  - cause: Vectors are joined along axis 1, which they do not have.
    fix: >-
      To make them the columns of a matrix, use `jnp.stack(vectors, axis=1)`. To put them end to
      end, use `axis=0`.
    sign: The failing call is `jnp.concatenate`, and the dimension is 1.
    when: {function: concatenate, text: axis 1 is out of bounds for array of dimension 1}
    only: {paste: [concatenate, concat]}
    example: |
      import jax.numpy as jnp

      x, t = jnp.array([1, 2]), jnp.array([8, 9])

      # before
      points = jnp.concatenate([x, t], axis=1)

      # after
      points = jnp.stack([x, t], axis=1)
      assert points.tolist() == [[1, 8], [2, 9]]
  - cause: An axis order written for a batch is applied to one image.
    fix: >-
      Move the axis by counting from the end, which works for both: `jnp.moveaxis(x, -1, -3)` puts
      channels first, and `jnp.moveaxis(x, -3, -1)` puts them last.
    sign: The failing call is `transpose`.
    when:
      function: [transpose, _transpose]
      text: axis 3 is out of bounds for array of dimension 3
    only: {paste: ['*transpose', permute_dims]}
    example: |
      import jax.numpy as jnp

      image = jnp.arange(12).reshape(2, 2, 3)

      # before
      y = image.transpose(0, 3, 1, 2)

      # after
      y = jnp.moveaxis(image, -1, -3)
      assert y[0].tolist() == [[0, 3], [6, 9]]
  - cause: The logits of an Optax loss have more than one axis that the labels lack.
    fix: >-
      The labels need the shape of `logits` without its last axis. For one label per image or sequence,
      flatten or pool the features before the last layer. For one per position, flatten both or neither.
    sign: The traceback goes through `softmax_cross_entropy_with_integer_labels`.
    when: {function: softmax_cross_entropy_with_integer_labels}
    only: {frames: optax}
    example: |
      import jax.numpy as jnp
      import optax

      logits = jnp.zeros((2, 3, 4))
      labels = jnp.zeros((2, 3), dtype=int)

      # before
      loss = optax.softmax_cross_entropy_with_integer_labels(logits, labels.reshape(-1))

      # after
      loss = optax.softmax_cross_entropy_with_integer_labels(logits, labels)
      assert jnp.allclose(loss, jnp.log(4.0))
tags: [numpy, vmap]
backgroundTag: invalid-axis
