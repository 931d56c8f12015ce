id: "b179a7b73539"
repo: jax-ml/jax
slug: gpu-autotuning-failed
writtenBy: model
errorMessage: "Autotuning failed for HLO: {instruction} with error: {error}"
wordings:
  - "No valid config found!"
  - "No supported config found for HLO: {instruction}"
  - "No reference output found!"
  - "Failed to get configs for: {failed} out of {total} instructions. See logs for all failures."
  - "Failed to get configs for: {failed} out of {total} instructions"
  - "All configs failed during profiling or were excluded from selection."
errorClass: JaxRuntimeError
needs: a GPU
documentation: >-
  For matrix products, convolutions and some fused operations, XLA compiles several candidate
  kernels and times them. Here no candidate could be built and run for the instruction shown. That
  seldom reflects a mistake in the Python code.
triggerScenarios: >-
  The GPU is newer than the compiler or only partly supported, as with some Radeon models. The trial
  runs ran out of memory. Or a compiler bug affects this shape and dtype.
solutions:
  - >-
    If the instruction is a `dot` or a GEMM fusion, set
    `XLA_FLAGS=--xla_gpu_enable_triton_gemm=false`, which gives up Triton's fused kernels for the
    vendor's library.
  - >-
    If allocation warnings come first, free GPU memory or lower the batch size. Otherwise try the
    newest JAX and plugin.
  - >-
    As a last resort, skip the search with `XLA_FLAGS=--xla_gpu_autotune_level=0`. That also turns
    off XLA's check of each kernel's output, and the default kernel can be slow or wrong, so compare
    a result with a CPU run.
references:
  - https://github.com/ROCm/TheRock/issues/4270
  - https://github.com/patrick-kidger/equinox/issues/1166
  - https://github.com/openxla/xla/pull/36792
  - https://github.com/ROCm/jax/issues/467
tags: [gpu, xla, rocm]
backgroundTag: gpu-library-failure
