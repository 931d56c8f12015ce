id: "1b82ea3448e0"
repo: jax-ml/jax
slug: conv-input-channels-mismatch
writtenBy: model
errorMessage: "conv_general_dilated lhs feature dimension size divided by feature_group_count must equal the rhs input feature dimension size, but {channels} // {groups} != {kernel_channels}."
errorClass: ValueError
documentation: >-
  The input (`lhs`) has a different number of channels than the kernel (`rhs`) expects. The three
  numbers are the input's channels, the number of groups, and the kernel's input channels. If the
  first looks like an image height or width, the wrong axis is being read as channels.
triggerScenarios: >-
  Channels-last images given to `lax.conv` or `lax.conv_general_dilated`, which default to channels
  first. Channels-first images given to a Flax layer, which expects them last. Greyscale or RGBA
  images given to an RGB model.
solutions:
  - >-
    State the layout with `dimension_numbers=("NHWC", "HWIO", "NHWC")` in
    `lax.conv_general_dilated`.
  - >-
    If a library fixes the layout, move the input's channel axis to match, for instance with
    `jnp.moveaxis(x, 1, -1)`.
  - >-
    For a depthwise convolution, set `feature_group_count` to the number of channels and give the
    kernel one input channel.
exampleFix: |
  import jax.numpy as jnp
  from jax import lax

  images = jnp.ones((1, 8, 8, 3))
  kernel = jnp.ones((2, 2, 3, 4))

  # before
  y = lax.conv_general_dilated(images, kernel, (1, 1), "VALID")

  # after
  y = lax.conv_general_dilated(
      images, kernel, (1, 1), "VALID", dimension_numbers=("NHWC", "HWIO", "NHWC")
  )
  assert y.shape == (1, 7, 7, 4) and y[0, 0, 0, 0] == 12
tags: [lax, nn]
backgroundTag: shape-mismatch
