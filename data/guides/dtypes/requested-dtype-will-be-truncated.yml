id: "4dc4690edc54"
repo: jax-ml/jax
slug: requested-dtype-will-be-truncated
writtenBy: model
errorMessage: "Explicitly requested dtype {dtype}{where} is not available, and will be truncated to dtype {truncated}. To enable more dtypes, set the jax_enable_x64 configuration option or the JAX_ENABLE_X64 shell environment variable. See https://github.com/jax-ml/jax#current-gotchas for more."
wordings:
  - "Explicitly requested dtype {dtype} {where} is not available, and will be truncated to dtype {truncated}. To enable more dtypes, set the jax_enable_x64 configuration option or the JAX_ENABLE_X64 shell environment variable. See https://github.com/google/jax#current-gotchas for more."
errorClass: UserWarning
severity: warning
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
  - >-
    If you need the precision, call `jax.config.update("jax_enable_x64", True)` at start-up, before
    any array is made, or set `JAX_ENABLE_X64=1`. Default dtypes then become 64-bit throughout the
    process, which doubles their memory and is much slower on most accelerators.
  - >-
    If 32 bits are enough, ask for `jnp.float32` or `jnp.int32`, or for Python's `float` or `int`,
    which follow the current mode without a warning.
  - >-
    If the request comes from a library and the values are small, it is harmless. Hide it with
    `warnings.filterwarnings("ignore", message="Explicitly requested dtype")`, which also hides
    cases that matter.
exampleFix: |
  import jax
  import jax.numpy as jnp

  # before
  x = jnp.array([1.0, 1.0 + 1e-10], dtype=jnp.float64)

  # after
  jax.config.update("jax_enable_x64", True)

  x = jnp.array([1.0, 1.0 + 1e-10], dtype=jnp.float64)
  assert x.dtype == jnp.float64 and x[1] > x[0]
references:
  - https://github.com/jax-ml/jax/issues/23829
tags: [dtypes, config]
backgroundTag: x64-disabled
