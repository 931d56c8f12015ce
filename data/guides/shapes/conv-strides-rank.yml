id: "ce548e21ae78"
repo: jax-ml/jax
slug: conv-strides-rank
writtenBy: model
errorMessage: "conv_general_dilated window and window_strides must have the same number of dimensions, but got {rhs_spec} and {window_strides}"
errorClass: ValueError
documentation: >-
  A convolution needs one stride for each spatial axis of its kernel. The first number counts those
  axes, and the second counts the strides given.
triggerScenarios: >-
  A single stride is given for a 2-D convolution, or the kernel has more spatial axes than you
  intended.
solutions:
  - >-
    Give one stride for each spatial axis, such as `(2, 2)` for images.
  - >-
    If the strides are right, check the kernel's rank, which is the number of spatial axes plus two.
exampleFix: |
  import jax
  import jax.numpy as jnp

  image, kernel = jnp.ones((1, 2, 5, 5)), jnp.ones((4, 2, 3, 3))

  # before
  jax.lax.conv_general_dilated(image, kernel, (2,), "SAME")

  # after
  assert jax.lax.conv_general_dilated(image, kernel, (2, 2), "SAME").shape == (1, 4, 3, 3)
tags: [lax, nn]
backgroundTag: wrong-rank
