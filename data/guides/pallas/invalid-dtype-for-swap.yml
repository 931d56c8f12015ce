id: "218aa3807069"
repo: jax-ml/jax
slug: invalid-dtype-for-swap
writtenBy: model
errorMessage: "Invalid dtype for `swap`. Ref dtype: {ref_dtype}. Value dtype: {value_dtype}. "
wordings:
  - "Invalid dtype for `swap`. Ref dtype: {ref_dtype}. Value shape: {value_dtype}. "
errorClass: ValueError
documentation: >-
  A ref keeps the dtype it was created with, and an assignment to it, which JAX calls `swap`, does
  not convert an array the way NumPy would. For a kernel's output that dtype comes from `out_shape`.
  Old releases mislabel the value's dtype as "Value shape".
triggerScenarios: >-
  A `float32` accumulator is stored into a `bfloat16` output. Division or a float operand promoted
  integer data. With 64-bit mode on, an array made without a dtype is `float64` or `int64`.
solutions:
  - cause: The value being stored has another dtype than the ref.
    fix: >-
      If the value's dtype is the one you want, declare it in `out_shape` or in the array given to
      `jax.new_ref`. Otherwise cast at the store, once, after accumulating: `o_ref[...] =
      value.astype(o_ref.dtype)`. A cast to an integer drops fractions.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import pallas as pl

  x = jnp.ones((4, 4), jnp.bfloat16)
  out_shape = jax.ShapeDtypeStruct(x.shape, x.dtype)

  # before
  def gram(x_ref, o_ref):
      o_ref[...] = jnp.dot(x_ref[...], x_ref[...].T, preferred_element_type=jnp.float32)

  pl.pallas_call(gram, out_shape, interpret=True)(x)

  # after
  def gram(x_ref, o_ref):
      product = jnp.dot(x_ref[...], x_ref[...].T, preferred_element_type=jnp.float32)
      o_ref[...] = product.astype(o_ref.dtype)

  y = pl.pallas_call(gram, out_shape, interpret=True)(x)
  assert y.dtype == jnp.bfloat16 and (y == 4).all()
tags: [refs, pallas, dtypes]
backgroundTag: dtype-mismatch
