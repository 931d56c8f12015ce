id: "6c607bd836ee"
repo: jax-ml/jax
slug: unsupported-rounding-mode-for-conversion
writtenBy: model
errorMessage: "LLVM ERROR: Unsupported rounding mode for conversion."
wordings:
  - "Unsupported conversion from bf16 to f16"
  - "Unsupported conversion from f64 to f16"
needs: an NVIDIA GPU
documentation: >-
  Triton, which XLA and Pallas use to generate GPU kernels, has no way to convert between two
  floating-point types on this card, and aborts the process. The line before names the two types.
  PyTorch uses Triton too and can print the same text.
triggerScenarios: >-
  `bfloat16` or 8-bit floats on a GPU too old for them, or on a GPU newer than the installed JAX.
solutions:
  - fix: On a recent card, upgrade JAX and its CUDA plugin.
    install: jax
  - >-
    On an old card, load the weights and compute in `float32`, which takes more memory.
  - >-
    If no Pallas kernel is involved, `XLA_FLAGS=--xla_gpu_enable_triton_gemm=false` keeps matrix
    products away from Triton and may avoid the conversion.
references:
  - https://github.com/jax-ml/jax/issues/28416
  - https://github.com/triton-lang/triton/issues/6698
tags: [gpu, dtypes]
backgroundTag: unsupported-on-platform
