id: "4f5f0f893d14"
repo: jax-ml/jax
slug: no-implicit-dtype-promotion-path
writtenBy: model
errorMessage: "Input dtypes {dtypes} have no available implicit dtype promotion path when jax_numpy_dtype_promotion=strict. Try explicitly casting inputs to the desired output type, or set jax_numpy_dtype_promotion=standard."
wordings:
  - "Input dtypes {dtypes} have no available implicit dtype promotion path. To avoid unintended promotion, {kinds} do not support implicit promotion. If you'd like your inputs to be promoted to another type, you can do so explicitly using e.g. x.astype({dtype})"
  - "Input dtypes {dtypes} have no available implicit dtype promotion path. Try explicitly casting inputs to the desired output type."
errorClass: TypePromotionError
documentation: >-
  An operation mixes dtypes and JAX will not choose the result's dtype for you. Either strict
  promotion is on, which forbids mixing arrays of different dtypes, or one operand has a very narrow
  type such as `float8_e4m3fn` or `int4`, which is never widened automatically. The dtypes are not
  necessarily listed in operand order.
triggerScenarios: >-
  A float array times a boolean mask or integer count while `jax_numpy_dtype_promotion` is `strict`.
  Quantised weights multiplied by a `float32` or `bfloat16` scale.
solutions:
  - >-
    Cast to the dtype you want the result in, as in `mask.astype(x.dtype)` or
    `weights.astype(jnp.bfloat16)`.
  - >-
    If strict mode trips over a library's code, call it inside `with
    jax.numpy_dtype_promotion("standard"):`. This does not help with 8-bit floats or 4-bit integers.
  - >-
    Write float constants as plain Python numbers, which adapt to a float array's dtype; NumPy
    scalars like `np.float32(2)` do not.
exampleFix: |
  import jax
  import jax.numpy as jnp

  jax.config.update("jax_numpy_dtype_promotion", "strict")
  losses = jnp.array([1.0, 2.0, 4.0])
  mask = jnp.array([True, False, True])

  # before
  total = (losses * mask).sum()

  # after
  total = (losses * mask.astype(losses.dtype)).sum()
  assert total == 5.0
tags: [dtypes, config]
backgroundTag: dtype-mismatch
