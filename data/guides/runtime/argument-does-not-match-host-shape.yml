id: "bc1b32c76c9f"
repo: jax-ml/jax
slug: argument-does-not-match-host-shape
writtenBy: model
errorMessage: "Argument does not match host shape or layout of computation parameter {index}: want {expected}, got {actual}"
errorClass: RuntimeError
needs: an affected release of jaxlib
compare: shapes
documentation: >-
  A compiled program was handed a buffer that differs from the parameter it was compiled for.
  Compare the two descriptions: `f32` or `f64` is the dtype, square brackets hold the shape and
  braces the order of the axes in memory. JAX normally recompiles or converts before this point.
triggerScenarios: >-
  When only the precision differs, 64-bit mode was switched after some arrays or compiled functions
  already existed, or `jax` and `jaxlib` disagree about it.
solutions:
  - >-
    Set `jax_enable_x64` once, before any array is made, or put `JAX_ENABLE_X64=1` in the
    environment so that child processes get it as well.
  - fix: Upgrade `jax` and `jaxlib` together.
    install: jax
references:
  - https://github.com/jax-ml/jax/issues/5123
tags: [xla, dtypes]
backgroundTag: dtype-mismatch
