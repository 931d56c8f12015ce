id: "8aafecc4b42f"
repo: jax-ml/jax
slug: concatenate-shapes-differ
writtenBy: model
errorMessage: "Cannot concatenate arrays with shapes that differ in dimensions other than the one being concatenated: concatenating along dimension {dimension} for shapes {shapes}."
errorClass: TypeError
documentation: >-
  Only the axis being joined may differ in size. Ignore that position in each listed shape: what is
  left must be identical, and size 1 does not stretch. Shapes that all start with 1 often come from
  `jnp.array` on a list of arrays of unequal length.
triggerScenarios: >-
  Leaving `axis` at its default of 0 when joining features. Sequences of different lengths. An array
  with batch size 1 joined to a full batch.
commonSituations: >-
  The skip connections of a U-Net, when the image size is not divisible by the total downsampling
  factor.
solutions:
  - >-
    If the shapes differ on exactly one axis and that is the one to join, name it, for example
    `axis=-1` for features.
  - >-
    If the lengths really differ, pad with `jnp.pad` or crop to a common size. For a U-Net, resize
    the input to a multiple of its downsampling factor.
  - >-
    Expand a size-1 axis with `jnp.broadcast_to` before joining.
exampleFix: |
  import jax.numpy as jnp

  observations = jnp.ones((4, 3))
  actions = jnp.zeros((4, 2))

  # before
  inputs = jnp.concatenate([observations, actions])

  # after
  inputs = jnp.concatenate([observations, actions], axis=-1)
  assert inputs[0].tolist() == [1.0, 1.0, 1.0, 0.0, 0.0]
tags: [numpy]
backgroundTag: shape-mismatch
