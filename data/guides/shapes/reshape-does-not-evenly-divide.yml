id: "fb2c03b3aa25"
repo: jax-ml/jax
slug: reshape-does-not-evenly-divide
writtenBy: model
errorMessage: "cannot reshape array of shape {shape} (size {size}) into shape {new_shape} because the product of specified axis sizes ({product}) does not evenly divide {size}"
errorClass: TypeError
documentation: >-
  A `-1` in a new shape stands for the element count divided by the other sizes, and here that
  division leaves a remainder. The number in the last parentheses is the product of the sizes you
  gave.
triggerScenarios: >-
  Splitting a batch over devices with `reshape(n_devices, -1, ...)` when it is not a multiple of
  their number. Cutting a sequence into fixed-size chunks. A hard-coded feature size that does not
  match the layer before.
solutions:
  - cause: >-
      A constant in the new shape, such as the batch size or a feature count, does not fit this
      array.
    fix: >-
      To flatten, fix the batch axis from the data and infer the rest: `x.reshape(x.shape[0], -1)`,
      and give the next layer that width. One example under `jax.vmap` needs `x.reshape(-1)`. To
      split an axis into heads or chunks, choose a number that divides it.
    sign: The fixed sizes of the new shape do not divide the array's size.
    when:
      whose: reader
      unless:
        source:
          ['*device_count*', '*_devices', n_dev, '*_batches', '*minibatch*', '*microbatch*',
           '-1, batch_size']
    example: |
      import jax.numpy as jnp

      BATCH_SIZE = 8
      last_batch = jnp.arange(12).reshape(3, 2, 2)

      # before
      flat = last_batch.reshape(BATCH_SIZE, -1)

      # after
      flat = last_batch.reshape(last_batch.shape[0], -1)
      assert flat[1].tolist() == [4, 5, 6, 7]
  - cause: A batch is split over devices or chunks, and is not a multiple of their number.
    fix: >-
      Use a batch size that is a multiple, and drop the short last batch. To keep every example, pad
      with `jnp.pad` and leave the padding out of any mean.
    sign: The failing line splits an axis by a number of devices or batches.
    when:
      - source:
          ['*device_count*', '*_devices', n_dev, '*_batches', '*minibatch*', '*microbatch*',
           '-1, batch_size']
      - {frames: flax/training/common_utils.py}
    example: |
      import jax.numpy as jnp

      losses = jnp.arange(1.0, 6.0)
      n_devices = 4

      # before
      shards = losses.reshape(n_devices, -1)

      # after
      missing = -len(losses) % n_devices
      shards = jnp.pad(losses, (0, missing)).reshape(n_devices, -1)
      assert shards.sum() / len(losses) == 3.0
tags: [numpy]
backgroundTag: indivisible-size
