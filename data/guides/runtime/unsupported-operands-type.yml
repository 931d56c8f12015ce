id: "e1a524e8c3f6"
repo: jax-ml/jax
slug: unsupported-operands-type
writtenBy: model
errorMessage: "INTERNAL: unsupported operands type"
errorClass: JaxRuntimeError
needs: an NVIDIA GPU
documentation: >-
  XLA's GPU compiler chose an implementation for an operation that does not accept the operands'
  dtypes. In the known reports the program uses `float64` and works in `float32`. Small changes to
  the model can make it come and go, because they change what is fused.
triggerScenarios: >-
  `jax_enable_x64` is on, and either performance flags were copied into `XLA_FLAGS` or JAX was
  upgraded to 0.4.33.
solutions:
  - >-
    Clear `XLA_FLAGS` and run again. If that helps, put the flags back one at a time.
  - fix: Move to a newer JAX release. One report found 0.4.31 unaffected.
    install: jax
  - >-
    Run the failing function in `float32`, if it can bear the lower precision.
references:
  - https://github.com/jax-ml/jax/issues/23835
  - https://github.com/jax-ml/jax/issues/32136
tags: [gpu, xla, dtypes]
backgroundTag: gpu-library-failure
