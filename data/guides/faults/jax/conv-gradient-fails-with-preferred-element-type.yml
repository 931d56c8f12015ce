id: conv-gradient-fails-with-preferred-element-type
repo: jax-ml/jax
slug: conv-gradient-fails-with-preferred-element-type
writtenBy: model
errorMessage: "lax.conv_general_dilated requires arguments to have the same dtypes, got {first}, {second}."
errorClass: TypeError
shared: true
package: jax
since: 0.2.26
fixedIn: 0.10.0
when: {frames: jax/_src/lax/convolution.py, function: [_conv_general_dilated_transpose_lhs, _conv_general_dilated_transpose_rhs]}
documentation: >-
  The gradient of a convolution failed when `preferred_element_type` was wider than the inputs, because the backward
  pass convolved the wide cotangent with a narrow input.
workaround: >-
  Convert both inputs to the wider dtype, and leave out `preferred_element_type`.
references:
  - https://github.com/jax-ml/jax/issues/31592
tags: [lax, autodiff]
backgroundTag: known-bug
