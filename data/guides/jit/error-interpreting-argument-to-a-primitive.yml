id: "8c6611aafb8e"
repo: jax-ml/jax
slug: error-interpreting-argument-to-a-primitive
writtenBy: model
errorMessage: "Error interpreting argument to {primitive} as a JAX value. The problematic value is of type {type} and was passed to {primitive_again} at position {i}."
errorClass: TypeError
documentation: >-
  One of JAX's primitive operations received an operand that is not an array or a number. The name in
  the message is the primitive's, which can differ from the function you called, and the position counts
  its operands from 0. `stage` is the step that turns your input into a JAX array.
triggerScenarios: >-
  A list, tuple or `None` given to a `jax.lax` function, which does not convert containers. A NumPy
  array of dtype `object` passed to `jnp.asarray`, as comes from mixed data frame columns or data
  containing `None`.
solutions:
  - >-
    Convert a list or tuple with `jnp.asarray` before the call.
  - >-
    If the type is `numpy.ndarray`, check its dtype and make it numeric, for example with
    `x.astype(np.float32)`. Rows of unequal length must be padded first.
  - >-
    If the type is `NoneType`, trace the value back to an optional argument that was never set or a
    function without a `return`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  variances = [4.0, 16.0]

  # before
  jax.lax.rsqrt(variances)

  # after
  assert jnp.allclose(jax.lax.rsqrt(jnp.asarray(variances)), jnp.array([0.5, 0.25]))
tags: [lax, tracing]
backgroundTag: wrong-argument-type
