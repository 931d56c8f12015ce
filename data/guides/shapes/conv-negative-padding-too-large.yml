id: "2f5cef948f68"
repo: jax-ml/jax
slug: conv-negative-padding-too-large
writtenBy: model
errorMessage: "Negative padding is larger than the size of the corresponding dimension: got padding={pads} for lhs_shape[2:]={lhs_shape}"
errorClass: ValueError
documentation: >-
  Negative padding crops the input of a convolution, and on some axis the two sides together remove
  more than there is. Compare each pair in `padding` with the size at the same place in
  `lhs_shape[2:]`.
triggerScenarios: >-
  Padding is computed from a target output size, and the input is smaller than that formula assumed.
solutions:
  - >-
    Correct the padding so that `size + low + high` is not negative on any axis, and is at least the
    kernel's size if you want any output.
  - >-
    If the sizes shown are not your height and width, set `dimension_numbers` to match your layout.
exampleFix: |
  import jax
  import jax.numpy as jnp

  image, kernel = jnp.ones((1, 2, 5, 5)), jnp.ones((4, 2, 3, 3))

  # before
  jax.lax.conv_general_dilated(image, kernel, (1, 1), [(-3, -3), (0, 0)])

  # after
  y = jax.lax.conv_general_dilated(image, kernel, (1, 1), [(-1, -1), (0, 0)])
  assert y.shape == (1, 4, 1, 3)
references:
  - https://github.com/jax-ml/jax/pull/11544
tags: [lax, nn]
backgroundTag: value-out-of-range
