id: "d42d68590478"
repo: jax-ml/jax
slug: conv-output-channels-multiple-of-groups
writtenBy: model
errorMessage: "conv_general_dilated rhs output feature dimension size must be a multiple of feature_group_count, but {rhs_spec} is not a multiple of {feature_group_count}."
errorClass: ValueError
documentation: >-
  Each group of a grouped convolution produces the same number of output channels, so the kernel's
  output axis must be a multiple of the group count. The first number in the message is the size of
  that axis.
triggerScenarios: >-
  One blur or edge filter is meant to apply to every channel but has a single output. A depthwise
  kernel in TensorFlow's layout, `(H, W, channels, multiplier)`, is used unchanged.
solutions:
  - >-
    To apply one filter to every channel, repeat it along the kernel's output axis with `jnp.tile`,
    once for each group.
  - >-
    Reshape a TensorFlow depthwise kernel to `(H, W, 1, channels * multiplier)` and describe it as
    `"HWIO"`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  image = jnp.ones((1, 3, 4, 4))
  box = jnp.ones((1, 1, 2, 2))

  # before
  jax.lax.conv_general_dilated(image, box, (1, 1), "VALID", feature_group_count=3)

  # after
  kernel = jnp.tile(box, (3, 1, 1, 1))
  out = jax.lax.conv_general_dilated(image, kernel, (1, 1), "VALID", feature_group_count=3)
  assert out.shape == (1, 3, 3, 3) and (out == 4.0).all()
tags: [lax, nn]
backgroundTag: indivisible-size
