id: "658cbb3ffa3a"
repo: jax-ml/jax
slug: conv-dimension-numbers-length
writtenBy: model
errorMessage: "convolution dimension_numbers[{i}] must have len equal to the ndim of lhs and rhs, got {elt} for lhs and rhs shapes {lhs_shape} and {rhs_shape}."
errorClass: TypeError
documentation: >-
  Each layout string in `dimension_numbers` needs one letter for each axis of the arrays. The index
  in brackets says which string does not fit: 0 for the input, 1 for the kernel, 2 for the output.
  Its length and the two shapes follow.
triggerScenarios: >-
  An image and a filter are passed without batch and channel axes. The strings for images, like
  `"NHWC"`, are reused for sequences or volumes.
solutions:
  - >-
    Add the missing axes: for `("NHWC", "HWIO", "NHWC")`, pass `image[None, :, :, None]` and
    `kernel[:, :, None, None]`.
  - >-
    Use strings of the right length, such as `("NWC", "WIO", "NWC")` for sequences.
exampleFix: |
  import jax
  import jax.numpy as jnp

  image, kernel = jnp.ones((4, 4)), jnp.ones((3, 3))
  layout = ("NHWC", "HWIO", "NHWC")

  # before
  jax.lax.conv_general_dilated(image, kernel, (1, 1), "VALID", dimension_numbers=layout)

  # after
  out = jax.lax.conv_general_dilated(
      image[None, :, :, None], kernel[:, :, None, None], (1, 1), "VALID",
      dimension_numbers=layout,
  )
  assert out[0, :, :, 0].tolist() == [[9.0, 9.0], [9.0, 9.0]]
tags: [lax, nn]
backgroundTag: wrong-rank
