id: "12a1e1719b6f"
repo: jax-ml/jax
slug: callback-64-bit-result-without-x64
writtenBy: model
errorMessage: "result_shape_dtypes cannot specify 64-bit types when `jax_enable_x64` is disabled"
wordings:
  - "Cannot return 64-bit values when `jax_enable_x64` is disabled"
errorClass: ValueError
documentation: >-
  A callback's result becomes a JAX array, and JAX uses 32-bit types unless 64-bit mode is on. The
  declared result asks for `float64`, `int64` or `complex128`.
triggerScenarios: >-
  The declaration uses Python's `float` or `int`, which mean 64 bits to NumPy. A NumPy array with
  its default dtype serves as the example result.
solutions:
  - fix: >-
      Declare a 32-bit type, or the dtype of a JAX input. The callback can still compute in double
      precision, and only its result is rounded. If you need the full precision afterwards, call
      `jax.config.update("jax_enable_x64", True)` at start-up. Default arrays then take twice the
      memory.
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np

  x = jnp.array([8.0, 27.0])

  # before
  jax.pure_callback(np.cbrt, jax.ShapeDtypeStruct(x.shape, np.float64), x)

  # after
  roots = jax.pure_callback(np.cbrt, jax.ShapeDtypeStruct(x.shape, x.dtype), x)
  assert jnp.allclose(roots, jnp.array([2.0, 3.0]))
tags: [callbacks, dtypes]
backgroundTag: x64-disabled
