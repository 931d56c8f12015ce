id: "77742a88e5b1"
repo: jax-ml/jax
slug: cannot-reshape-array-into-shape
writtenBy: model
errorMessage: "cannot reshape array of shape {shape} (size {size}) into shape {new_shape} (size {new_size})"
wordings:
  - "reshape total size must be unchanged, got new_sizes {new_shape} (of total size {new_size}) for shape {shape} (of total size {size})."
  - "reshape total size must be unchanged, got new_sizes {new_shape} for shape {shape}."
errorClass: TypeError
documentation: >-
  Reshaping regroups the elements and cannot change how many there are. Divide one `size` by the
  other: the ratio often names the culprit, such as 3 for colour channels, the batch size, or the
  number of devices.
triggerScenarios: >-
  A batch size or image size written as a constant. A short last batch. A head count times head size
  that does not equal the model width. Code written for a batch running on one example under
  `jax.vmap`.
commonSituations: >-
  Loading weights with the configuration of a different model size.
solutions:
  - cause: >-
      A size in the new shape is a constant that this array does not have, most often the batch
      size.
    fix: >-
      First see that the array's first axis is the batch: a single example needs `x[None]`, or
      `x.reshape(-1)` under `jax.vmap`. Then take sizes from the array: `x.reshape(x.shape[0], -1)`
      flattens each example, also in a short last batch. If the first sizes already agree, correct
      the other constants (image size, channels) to those in the first shape of the message.
    sign: The two shapes start with different batch sizes.
    example: |
      import jax.numpy as jnp

      BATCH_SIZE = 8
      last_batch = jnp.arange(12).reshape(3, 2, 2)

      # before
      flat = last_batch.reshape(BATCH_SIZE, 4)

      # after
      flat = last_batch.reshape(last_batch.shape[0], -1)
      assert flat[1].tolist() == [4, 5, 6, 7]
  - cause: The number of heads times the head size is not the width of the array.
    fix: >-
      Choose a number of heads that divides the width, and set `head_dim = width // num_heads`. For
      a fused query, key and value projection, split it in three first. With grouped heads, keys and
      values use their own head count.
    sign: The new shape splits the last axis in two, and their product is not that axis.
    when: {source: [head_dim, self.head_dim, head_size, d_head, d_k, "// num_heads", "// self.num_heads", "// n_head*", "// self.n_head*"], unless: {frames: flax/nnx/nn/normalization.py}}
    example: |
      import jax.numpy as jnp

      x = jnp.arange(20).reshape(1, 2, 10)

      # before
      num_heads = 4
      heads = x.reshape(1, 2, num_heads, 10 // num_heads)

      # after
      num_heads = 5
      heads = x.reshape(1, 2, num_heads, 10 // num_heads)
      assert heads[0, 0, 4].tolist() == [8, 9]
  - cause: An NNX normalisation layer was built for another number of features.
    fix: >-
      Set its `num_features` to the size of the input's last axis, which is the last size in the
      message. For channels-first images, move the channels last with `x.transpose(0, 2, 3, 1)`
      instead.
    sign: The traceback ends in `_normalize`, and the new shape looks like `[1, 5]`.
    when: {frames: flax/nnx/nn/normalization.py}
    example: |
      import jax.numpy as jnp
      from flax import nnx

      x = jnp.array([[1.0, 3.0, 1.0, 3.0]])

      # before
      y = nnx.LayerNorm(3, rngs=nnx.Rngs(0))(x)

      # after
      y = nnx.LayerNorm(x.shape[-1], rngs=nnx.Rngs(0))(x)
      assert jnp.allclose(y, jnp.array([[-1.0, 1.0, -1.0, 1.0]]), atol=1e-4)
  - cause: Code written for a batch runs under `jax.vmap`, which hides the batch axis.
    fix: Leave the batch size out of the new shape, as in `x.reshape(-1)`, or remove the `jax.vmap`.
    sign: The first shape is that of one example, and the new one starts with the batch size.
    example: |
      import jax
      import jax.numpy as jnp

      images = jnp.arange(12).reshape(3, 2, 2)

      # before
      flat = jax.vmap(lambda image: image.reshape(3, 4))(images)

      # after
      flat = jax.vmap(lambda image: image.reshape(-1))(images)
      assert flat[2].tolist() == [8, 9, 10, 11]
  - cause: An axis is cut into patches or chunks with `//`, and there is a remainder.
    fix: >-
      Crop the axis to a multiple of the chunk size first, or pad it with `jnp.pad`. To change an
      image's resolution, use `jax.image.resize`.
    sign: The new size is slightly smaller than the old one.
    example: |
      import jax.numpy as jnp

      signal = jnp.arange(7)
      count = len(signal) // 3

      # before
      chunks = signal.reshape(count, 3)

      # after
      chunks = signal[: count * 3].reshape(count, 3)
      assert chunks.tolist() == [[0, 1, 2], [3, 4, 5]]
  - cause: The weights or the input belong to a model of another size.
    fix: Use the configuration and the input resolution that the checkpoint was saved with.
    sign: The reshape is in a library's model or in the code that loads weights.
references:
  - https://github.com/spinsphotonics/pjz/issues/14
tags: [numpy]
backgroundTag: shape-mismatch
