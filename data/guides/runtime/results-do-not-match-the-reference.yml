id: "788ae23423d7"
repo: jax-ml/jax
slug: results-do-not-match-the-reference
writtenBy: model
errorMessage: "Results do not match the reference. This is likely a bug/unexpected loss of precision."
wordings:
  - "buffer_comparator.cc:{line}] Difference at {index}: {value}, expected {expected}"
severity: warning
needs: a GPU
documentation: >-
  While autotuning a matrix product, XLA found a candidate kernel whose output differs from the
  reference by more than the tolerance. The "Difference at" numbers come from that compile-time
  trial and are not results of your program, which carries on.
triggerScenarios: >-
  A candidate kernel rounds differently or is faulty on this GPU, often with reduced precision.
solutions:
  - >-
    Upgrade JAX and its CUDA libraries, which has removed the message for some cards.
  - >-
    Compare one real result with a CPU run. If they agree within rounding, the message can be left
    alone.
  - >-
    If the line comes from `gemm_fusion_autotuner`, try
    `XLA_FLAGS=--xla_gpu_enable_triton_gemm=false`, at some cost in speed. Turning autotuning off
    altogether only removes the comparison, and can leave a wrong kernel in use.
references:
  - https://github.com/jax-ml/jax/issues/27188
  - https://github.com/jax-ml/jax/issues/26846
  - https://github.com/openxla/xla/issues/23934
  - https://github.com/ROCm/jax/issues/467
tags: [gpu, xla]
backgroundTag: gpu-library-failure
