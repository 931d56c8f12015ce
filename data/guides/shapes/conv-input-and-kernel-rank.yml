id: "b3be0caf3a2d"
repo: jax-ml/jax
slug: conv-input-and-kernel-rank
writtenBy: model
errorMessage: "convolution requires lhs and rhs ndim to be equal, got {lhs_ndim} and {rhs_ndim}."
wordings:
  - "conv_general_dilated lhs and rhs must have the same number of dimensions, but got {shape} and {shape}."
errorClass: TypeError
documentation: >-
  A convolution's input has a batch axis, a channel axis and the spatial axes; its kernel has two
  channel axes and the same spatial axes. Both therefore have 4 axes for images and 3 for sequences.
  The first number belongs to the input and the second to the kernel.
triggerScenarios: >-
  A single image without a batch axis. Greyscale images without a channel axis. A plain 2D filter
  used as the kernel.
solutions:
  - cause: The input or the kernel lacks a batch or channel axis.
    fix: >-
      Add the missing axis with size 1, such as `image[None]` for the batch, and take it off the
      result. Both need two axes besides the spatial ones.
    sign: The message gives the input's axes first, and then the kernel's.
    when: {text: [ndim to be equal, same number of dimensions]}
    example: |
      import jax.numpy as jnp
      from jax import lax

      image = jnp.ones((3, 8, 8))
      kernel = jnp.ones((4, 3, 2, 2))

      # before
      y = lax.conv(image, kernel, (1, 1), "VALID")

      # after
      y = lax.conv(image[None], kernel, (1, 1), "VALID")[0]
      assert y.shape == (4, 7, 7) and y[0, 0, 0] == 12
  - >-
    To filter one 2D array with one 2D kernel, use `jax.scipy.signal.correlate2d`, or
    `jax.scipy.signal.convolve2d` to flip the kernel.
tags: [lax, nn]
backgroundTag: wrong-rank
