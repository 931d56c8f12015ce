id: "6182af0dc360"
repo: jax-ml/jax
slug: conv-string-padding-with-lhs-dilation
writtenBy: model
errorMessage: "String padding is not implemented for transposed convolution using this op. Please either exactly specify the required padding or use conv_transpose."
errorClass: ValueError
documentation: >-
  `lhs_dilation` spreads out the input, which makes the convolution a transposed one.
  `conv_general_dilated` does not work out `"SAME"` or `"VALID"` for that case.
triggerScenarios: >-
  An upsampling layer combines input dilation with a padding string.
solutions:
  - >-
    Call `jax.lax.conv_transpose` with the dilation as its strides. It defaults to channels last, so
    state `dimension_numbers` for any other layout.
  - >-
    Or keep `conv_general_dilated` and give `(low, high)` pairs. The dilated input has `(size - 1) *
    dilation + 1` elements.
exampleFix: |
  import jax
  import jax.numpy as jnp

  image, kernel = jnp.ones((1, 2, 5, 5)), jnp.ones((4, 2, 3, 3))

  # before
  jax.lax.conv_general_dilated(image, kernel, (1, 1), "SAME", lhs_dilation=(2, 2))

  # after
  layout = ("NCHW", "OIHW", "NCHW")
  y = jax.lax.conv_transpose(image, kernel, (2, 2), "SAME", dimension_numbers=layout)
  assert y.shape == (1, 4, 10, 10)
references:
  - https://github.com/jax-ml/jax/issues/3973
tags: [lax, nn]
backgroundTag: unsupported-feature
