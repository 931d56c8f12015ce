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
  - >-
    Pad the axis up to the next multiple with `jnp.pad`, and mask or slice away the padded entries
    afterwards so that they do not count in a mean.
  - >-
    Choose a batch size that is a multiple of the divisor and drop the incomplete last batch, at the
    cost of those examples.
  - >-
    When flattening, fix the batch axis and infer the features, `x.reshape(x.shape[0], -1)`, not the
    other way round.
exampleFix: |
  import jax.numpy as jnp

  batch = jnp.ones((10, 3))
  shards = 4

  # before
  split = batch.reshape(shards, -1, 3)

  # after
  missing = -len(batch) % shards
  split = jnp.pad(batch, ((0, missing), (0, 0))).reshape(shards, -1, 3)
  assert split.shape == (4, 3, 3) and split.sum() == 30
tags: [numpy]
backgroundTag: indivisible-size
