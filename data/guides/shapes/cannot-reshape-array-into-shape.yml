id: "77742a88e5b1"
repo: jax-ml/jax
slug: cannot-reshape-array-into-shape
writtenBy: model
errorMessage: "cannot reshape array of shape {shape} (size {size}) into shape {new_shape} (size {new_size})"
wordings:
  - "reshape total size must be unchanged, got new_sizes {new_shape} (of total size {new_size}) for shape {shape} (of total size {size})."
  - "reshape total size must be unchanged, got new_sizes {new_shape} for shape {shape}."
errorClass: TypeError
symptoms:
  - reshape fails because the element count differs
  - hard-coded batch size breaks on the last batch
  - splitting features into attention heads does not add up
  - flattening images to a fixed length fails
documentation: >-
  The new shape has a different number of elements from the array, and a reshape cannot change that
  number. Divide one `size` by the other: the ratio often names the culprit, such as 3 for colour
  channels, the batch size, or the number of devices.
triggerScenarios: >-
  A batch size or image size written as a constant. A short last batch. A head count times head size
  that does not equal the model width. Code written for a batch running on one example under
  `jax.vmap`.
commonSituations: >-
  Loading weights with the configuration of a different model size.
solutions:
  - cause: A size in the new shape, most often the batch size, is not one that this array has.
    fix: >-
      Take the sizes from the array: `x.reshape(x.shape[0], -1)` flattens each example, also in a
      short last batch. A single example has no batch axis, so it needs `x[None]` or
      `x.reshape(-1)`. If the new shape is the right one, mend the size where the array is made.
    sign: The array does not start with the size that the new shape starts with.
    when:
      whose: reader
      unless:
        - {source: ['*head*', d_k], unless: {shapes: '(a, ...) (b, ...)'}}
        - caller: [vmap, filter_vmap]
          source: [batch_size, batch, 'shape[0]']
          unless: {shapes: '(n, ...) (n, ...)'}
        - source: ['*patch*', '*chunk*', '*_batches', '*minibatch*', '*device_count*', '*_devices']
        - shapes: (_, d, *s) (_, _, d, *s)
          unless: {shapes: ['(*s) (_, *s)', '(n, ...) (n, ...)']}
        - {shapes: '(n, _, ...) (n, ...)'}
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
    sign: The failing line splits or merges attention heads, and keeps the first axis.
    when:
      source: ['*head*', d_k]
      unless: [{shapes: '(a, ...) (b, ...)'}, {frames: flax/nnx/nn/normalization.py}]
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
    sign: The error is raised in Flax's `normalization.py`.
    when: {frames: flax/nnx/nn/normalization.py}
    only: {frames: flax/nnx/nn/normalization.py}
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
    fix: >-
      Leave the batch size out of the new shape, as in `x.reshape(-1)`, or remove the `jax.vmap`.
    sign: A reshape under `vmap` names the batch size.
    when:
      caller: [vmap, filter_vmap]
      source: [batch_size, batch, 'shape[0]']
      whose: reader
      unless:
        - {shapes: '(n, ...) (n, ...)'}
        - source: ['*patch*', '*chunk*', '*_batches', '*minibatch*', '*device_count*', '*_devices']
    example: |
      import jax
      import jax.numpy as jnp

      images, batch_size = jnp.arange(12).reshape(3, 2, 2), 3

      # before
      flat = jax.vmap(lambda image: image.reshape(batch_size, 4))(images)

      # after
      flat = jax.vmap(lambda image: image.reshape(-1))(images)
      assert flat[2].tolist() == [8, 9, 10, 11]
  - cause: >-
      An axis is cut into batches, shards or patches, and their number times their size is not its
      length.
    fix: >-
      Compute their number from the array, as `len(x) // size`, and choose a size that divides the
      length. Otherwise drop the remainder with `x[: count * size]`, or pad with `jnp.pad` and mask
      the padding.
    sign: The reshape cuts an axis into equal parts.
    when:
      - source: ['*patch*', '*chunk*', '*_batches', '*minibatch*', '*device_count*', '*_devices']
        whose: reader
        unless: {source: ['*head*', d_k], unless: {shapes: '(a, ...) (b, ...)'}}
      - shapes: (_, d, *s) (_, _, d, *s)
        whose: reader
        unless:
          - {shapes: ['(*s) (_, *s)', '(n, ...) (n, ...)']}
          - caller: [vmap, filter_vmap]
            source: [batch_size, batch, 'shape[0]']
            unless: {shapes: '(n, ...) (n, ...)'}
    example: |
      import jax.numpy as jnp

      signal = jnp.arange(7)
      n_chunks = len(signal) // 3

      # before
      chunks = signal.reshape(n_chunks, 3)

      # after
      chunks = signal[: n_chunks * 3].reshape(n_chunks, 3)
      assert chunks.tolist() == [[0, 1, 2], [3, 4, 5]]
  - cause: The weights or the input belong to a model of another size.
    fix: Use the configuration and the input resolution that the checkpoint was saved with.
    sign: The reshape is in a library's model or in the code that loads weights.
  - cause: >-
      The batch size fits, but each example has another number of values than the new shape allows
      for.
    fix: >-
      To flatten, write `x.reshape(x.shape[0], -1)`, and give the next layer that width. To
      unflatten, give the layer before it as many outputs as the new sizes multiply to. Otherwise
      correct the constants, such as image size and channels, from the first shape.
    sign: Both shapes start with the same size.
    when:
      shapes: (n, _, ...) (n, ...)
      whose: reader
      unless:
        - {source: ['*head*', d_k], unless: {shapes: '(a, ...) (b, ...)'}}
        - source: ['*patch*', '*chunk*', '*_batches', '*minibatch*', '*device_count*', '*_devices']
    only: {shapes: ['(n, ...) (n, ...)']}
    example: |
      import jax.numpy as jnp

      features = jnp.arange(24).reshape(2, 2, 2, 3)

      # before
      flat = features.reshape(2, 4)

      # after
      flat = features.reshape(features.shape[0], -1)
      assert flat[1].tolist() == list(range(12, 24))
references:
  - https://github.com/spinsphotonics/pjz/issues/14
tags: [numpy]
backgroundTag: shape-mismatch
