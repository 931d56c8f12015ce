id: "4dc4690edc54"
repo: jax-ml/jax
slug: requested-dtype-will-be-truncated
writtenBy: model
errorMessage: "Explicitly requested dtype {dtype}{where} is not available, and will be truncated to dtype {truncated}. To enable more dtypes, set the jax_enable_x64 configuration option or the JAX_ENABLE_X64 shell environment variable. See https://github.com/jax-ml/jax#current-gotchas for more."
wordings:
  - "Explicitly requested dtype {dtype} {where} is not available, and will be truncated to dtype {truncated}. To enable more dtypes, set the jax_enable_x64 configuration option or the JAX_ENABLE_X64 shell environment variable. See https://github.com/google/jax#current-gotchas for more."
errorClass: UserWarning
severity: warning
symptoms:
  - float64
  - int64
  - double precision
  - x64
  - loses precision
  - always float32
  - asked for float64 but got float32
  - astype to 64-bit has no effect
  - casting labels to long gives a warning
documentation: >-
  JAX works in 32 bits unless 64-bit mode is switched on. Something asked for `float64`, `int64` or
  `complex128` and got the 32-bit type instead, so the program continues with about 7 significant
  digits and integers up to about 2.1 billion. The name after "requested in" is the function that
  was given the dtype.
triggerScenarios: >-
  `dtype=jnp.float64` or `.astype(np.int64)` with 64-bit mode off. A dtype copied from a NumPy
  array. Switching the mode on too late, or only in the parent of a worker process.
commonSituations: >-
  A library that asks for `int64` internally, although your own code never does.
solutions:
  - cause: A 64-bit float or complex type was requested while 64-bit mode is off.
    fix: >-
      If you need the precision, call `jax.config.update("jax_enable_x64", True)` at start-up, or
      set `JAX_ENABLE_X64=1`; default dtypes then take twice the memory. If not, ask for
      `jnp.float32`, or for Python's `float`, which follows the mode.
    sign: The dtype is `float64` or `complex128`.
    when: {text: [float64, complex128]}
    example: |
      import jax
      import jax.numpy as jnp

      # before
      x = jnp.array([1.0, 1.0 + 1e-10], dtype=jnp.float64)

      # after
      jax.config.update("jax_enable_x64", True)

      x = jnp.array([1.0, 1.0 + 1e-10], dtype=jnp.float64)
      assert x.dtype == jnp.float64 and x[1] > x[0]
  - cause: Labels or indices are cast to `int64`, as is usual in PyTorch and NumPy.
    fix: >-
      Ask for `jnp.int32`, or Python's `int`; indices do not need 64 bits. Only values above
      2147483647 call for `jax_enable_x64`. If a library makes the request and the values are small,
      the warning is harmless.
    sign: The dtype is `int64` or `uint64`.
    when: {text: [int64, uint64]}
    example: |
      import jax.numpy as jnp

      labels = jnp.array([2.0, 0.0])

      # before
      labels.astype(jnp.int64)

      # after
      assert jnp.array([10, 20, 30])[labels.astype(jnp.int32)].tolist() == [30, 10]
references:
  - https://github.com/jax-ml/jax/issues/23829
tags: [dtypes, config]
backgroundTag: x64-disabled
