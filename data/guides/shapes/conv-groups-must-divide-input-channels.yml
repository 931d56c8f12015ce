id: "3b477e0dbd2a"
repo: jax-ml/jax
slug: conv-groups-must-divide-input-channels
writtenBy: model
errorMessage: "conv_general_dilated feature_group_count must divide lhs feature dimension size, but {feature_group_count} does not divide {lhs_feature_count}."
errorClass: ValueError
documentation: >-
  A grouped convolution deals the input channels into equal groups. The first number in the message
  is the group count and the second is the size of the axis that JAX takes for channels. Without
  `dimension_numbers`, that is axis 1.
triggerScenarios: >-
  A channels-last image is read as channels-first, so its height counts as channels. A depthwise
  layer keeps a group count from a model of another width.
solutions:
  - cause: >-
      The axis that is read as channels is not a multiple of the group count, often because of the
      layout.
    fix: >-
      If the second number is not your channel count, state the layout, as in
      `dimension_numbers=("NHWC", "HWIO", "NHWC")`. If it is, choose a `feature_group_count` that
      divides it.
    sign: You call the `lax` function yourself, and it reads channels first by default.
    when: {whose: reader}
    example: |
      import jax
      import jax.numpy as jnp

      image = jnp.ones((1, 8, 8, 3))
      kernel = jnp.ones((3, 3, 1, 3))

      # before
      jax.lax.conv_general_dilated(image, kernel, (1, 1), "SAME", feature_group_count=3)

      # after
      out = jax.lax.conv_general_dilated(
          image, kernel, (1, 1), "SAME", feature_group_count=3,
          dimension_numbers=("NHWC", "HWIO", "NHWC"),
      )
      assert out.shape == (1, 8, 8, 3) and out[0, 4, 4, 0] == 9.0
  - cause: The number of groups does not divide the channels.
    fix: >-
      Choose a group count that divides the channels. For a depthwise convolution it equals their
      number.
    sign: The convolution is called by a library's layer.
    when: {whose: library}
tags: [lax, nn]
backgroundTag: indivisible-size
