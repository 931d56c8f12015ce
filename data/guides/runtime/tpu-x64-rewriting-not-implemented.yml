id: "9ec655275d24"
repo: jax-ml/jax
slug: tpu-x64-rewriting-not-implemented
writtenBy: model
errorMessage: "While rewriting computation to not contain X64 element types, XLA encountered an HLO for which this rewriting is not implemented: {instruction}"
errorClass: JaxRuntimeError
needs: a TPU
documentation: >-
  A TPU emulates 64-bit values by splitting them into 32-bit parts, and the compiler cannot do so
  for the operation quoted at the end. Look there for `f64`, `s64`, `u64` or a complex type; `c64`
  counts as well. Its `metadata` often gives your source line.
triggerScenarios: >-
  `jax_enable_x64` is on, possibly set by an imported library, or complex values pass through a
  collective.
solutions:
  - >-
    Turn `jax_enable_x64` off, or cast the operands of that one operation to 32 bits, losing
    precision or range there.
  - >-
    For complex values, apply the operation to the real and imaginary parts separately if it is
    linear, as a sum is.
  - >-
    If the operation is inside JAX's own code, upgrade `"jax[tpu]"`, since `libtpu` may be behind
    JAX.
references:
  - https://github.com/openxla/xla/issues/26995
  - https://github.com/google-research/t5x/issues/79
tags: [tpu, dtypes]
backgroundTag: unsupported-on-platform
