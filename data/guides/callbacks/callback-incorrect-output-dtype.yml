id: "0eda56b9014d"
repo: jax-ml/jax
slug: callback-incorrect-output-dtype
writtenBy: model
errorMessage: "Incorrect output dtype for return value #{index}: Expected: {expected}, Actual: {actual}"
errorClass: JaxRuntimeError
documentation: >-
  JAX does not cast a callback's result to the dtype that you declared. `Expected` is the declared
  dtype and `Actual` the one returned, after 64-bit types have been narrowed if `jax_enable_x64` is
  off.
triggerScenarios: >-
  A NumPy routine returns integers or complex numbers where floats were declared. With 64-bit mode
  on, NumPy produces `float64` for a result declared as `float32`. One branch of the callback
  returns a bare `0`.
solutions:
  - >-
    Cast inside the callback, with `np.asarray(result, dtype)` and the declared dtype.
  - >-
    If the returned dtype is the one that you want, such as complex eigenvalues, change the
    `jax.ShapeDtypeStruct` to match.
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np

  x = jnp.array([0.0, 2.0, 5.0])
  scalar = jax.ShapeDtypeStruct((), jnp.float32)

  # before
  jax.pure_callback(np.count_nonzero, scalar, x).block_until_ready()

  # after
  count = jax.pure_callback(lambda v: np.asarray(np.count_nonzero(v), np.float32), scalar, x)
  assert count == 2.0
tags: [callbacks, dtypes]
backgroundTag: callback-contract
