id: integer-in-place-of-a-sequence
repo: jax-ml/jax
slug: integer-in-place-of-a-sequence
writtenBy: model
errorMessage: "'int' object is not iterable"
wordings:
  - "object of type 'int' has no len()"
errorClass: TypeError
needsEvidence: true
documentation: >-
  The convolutions of `jax.lax` take strides, dilations and padding as sequences with one entry for each
  spatial axis. They do not repeat a single integer.
solutions:
  - cause: >-
      A convolution's stride, dilation or padding is a single integer, as in PyTorch.
    fix: >-
      Give a tuple with one entry for each spatial axis: `window_strides=(1, 1)` for images. Padding is
      `"SAME"`, `"VALID"` or a `(low, high)` pair for each axis.
    sign: >-
      The failing line calls a convolution of `jax.lax`.
    when: {source: ['conv_general_dilated(', 'lax.conv(', 'lax.conv_transpose(',
      'conv_with_general_padding(']}
    example: |
      import jax.numpy as jnp
      from jax import lax

      x, w = jnp.ones((1, 1, 2, 2)), jnp.ones((1, 1, 2, 2))

      # before
      y = lax.conv_general_dilated(x, w, 1, "VALID")

      # after
      y = lax.conv_general_dilated(x, w, (1, 1), "VALID")
      assert y.item() == 4.0
tags: [lax]
backgroundTag: wrong-argument-type
