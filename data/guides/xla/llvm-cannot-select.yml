id: llvm-cannot-select
repo: jax-ml/jax
slug: llvm-cannot-select
writtenBy: model
errorMessage: "LLVM ERROR: Cannot select: {node}"
needs: an AMD GPU or an ARM processor
needsEvidence: true
documentation: >-
  LLVM has no machine instruction for the operation printed after the colon, and aborts. In the JAX
  reports it converts integers or booleans to `bfloat16`, on an AMD GPU or an ARM processor. Julia
  and other users of LLVM can stop with the same line.
solutions:
  - cause: The compiler cannot generate this conversion for your hardware.
    fix: >-
      Update JAX and its plugin; AMD's build got a fix for booleans in June 2025. If the line has
      `bf16` and the version must stay, run that part of the model in `float32`.
    sign: The function is one of XLA's fusions, or the log mentions JAX.
    when: {paste: [jax, '*_fusion*']}
references:
  - https://github.com/ROCm/jax/issues/339
  - https://github.com/ROCm/xla/pull/215
  - https://github.com/openxla/xla/issues/19105
tags: [xla, rocm, dtypes]
backgroundTag: internal-invariant
