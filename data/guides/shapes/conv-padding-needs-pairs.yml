id: "b647f60f9161"
repo: jax-ml/jax
slug: conv-padding-needs-pairs
writtenBy: model
errorMessage: "padding argument to conv_general_dilated should be a string or a sequence of (low, high) pairs, got {padding}"
wordings:
  - "Wrong number of explicit pads for convolution: expected {lhs_shape}, got {pads}."
errorClass: ValueError
documentation: >-
  The padding of a convolution is a string such as `"SAME"`, or one `(low, high)` pair for each
  spatial axis. Bare numbers are not expanded, and the batch and channel axes get no pair.
triggerScenarios: >-
  PyTorch's `padding=(1, 1)` is passed on unchanged, or the number of pairs does not match the
  kernel's spatial axes.
solutions:
  - cause: The padding is not one `(low, high)` pair for each spatial axis.
    fix: >-
      Write both sides for each spatial axis: `[(1, 1), (1, 1)]` in two dimensions.
    sign: The message shows what was passed as the padding.
    when: {text: [padding argument, explicit pads]}
    example: |
      import jax
      import jax.numpy as jnp

      image, kernel = jnp.ones((1, 2, 5, 5)), jnp.ones((4, 2, 3, 3))

      # before
      jax.lax.conv_general_dilated(image, kernel, (1, 1), (1, 1))

      # after
      y = jax.lax.conv_general_dilated(image, kernel, (1, 1), [(1, 1), (1, 1)])
      assert y.shape == (1, 4, 5, 5)
  - >-
    Use `"SAME"` to keep the size at stride 1. With larger strides it may pad unevenly, and then
    differs from PyTorch.
references:
  - https://github.com/google/flax/issues/2000
  - https://github.com/jax-ml/jax/issues/10729
tags: [lax, nn]
backgroundTag: malformed-specification
