id: "de5438044bda"
repo: jax-ml/jax
slug: kernel-captures-constants
writtenBy: model
errorMessage: "The kernel function in the pallas_call {kernel} captures constants [{constants}]. You should pass them as inputs."
wordings:
  - "The kernel function in the pallas_call {kernel} captures constants {constants}. You should pass them as inputs"
errorClass: ValueError
documentation: >-
  Arrays reach a kernel only as operands of `pallas_call`, which is how Pallas knows to move them
  into the kernel's memory. This kernel uses one that it got some other way. The dtypes and shapes
  in the brackets, such as `f32[4]`, help you find which.
triggerScenarios: >-
  The kernel refers to weights or a mask defined outside it, or bound with `functools.partial`. It
  builds a table from a list with `jnp.array([...])` or from NumPy. A helper function that it calls
  does either of these.
solutions:
  - cause: The kernel uses an array that is not one of its arguments.
    fix: >-
      Pass the array to the call, with a ref for it ahead of the output refs and an entry in any
      `in_specs`. Regular patterns can be made inside the kernel with `jnp.full` or
      `jax.lax.broadcasted_iota`, and a few coefficients can be Python floats.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import pallas as pl

  x = jnp.ones(4)
  bias = jnp.array([0.0, 1.0, 2.0, 3.0])
  out_shape = jax.ShapeDtypeStruct(x.shape, x.dtype)

  # before
  def add_bias(x_ref, o_ref):
      o_ref[...] = x_ref[...] + bias

  pl.pallas_call(add_bias, out_shape, interpret=True)(x)

  # after
  def add_bias(x_ref, bias_ref, o_ref):
      o_ref[...] = x_ref[...] + bias_ref[...]

  y = pl.pallas_call(add_bias, out_shape, interpret=True)(x, bias)
  assert y.tolist() == [1.0, 2.0, 3.0, 4.0]
tags: [pallas]
backgroundTag: unsupported-in-kernel
