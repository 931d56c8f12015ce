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
  - >-
    Take sizes from the array and let one be inferred, as in `x.reshape(x.shape[0], -1)`.
  - >-
    If the target shape comes from a model's configuration, make that configuration and the input
    resolution agree with the checkpoint.
  - >-
    If the number of elements should change, slice, pad with `jnp.pad`, or resample with
    `jax.image.resize`.
exampleFix: |
  import jax.numpy as jnp

  BATCH_SIZE = 8
  last_batch = jnp.ones((5, 4, 4))

  # before
  flat = last_batch.reshape(BATCH_SIZE, 16)

  # after
  flat = last_batch.reshape(last_batch.shape[0], -1)
  assert flat.shape == (5, 16)
tags: [numpy]
backgroundTag: shape-mismatch
