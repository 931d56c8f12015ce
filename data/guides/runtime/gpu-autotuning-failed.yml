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
  XLA's autotuner could not compile and run any candidate kernel for the HLO instruction shown. It
  times several candidates for matrix products, convolutions and some fused operations. A failure
  seldom reflects a mistake in the Python code.
triggerScenarios: >-
  The GPU is newer than the compiler or only partly supported, as with some Radeon models. The trial
  runs ran out of memory. Or a compiler bug affects this shape and dtype.
solutions:
  - >-
    If the instruction is a `dot` or a GEMM fusion, set
    `XLA_FLAGS=--xla_gpu_enable_triton_gemm=false`, which gives up Triton's fused kernels for the
    vendor's library.
  - cause: The autotuner's trial runs did not fit in GPU memory.
    fix: >-
      Free GPU memory or lower the batch size. Check that the shapes in the instruction are ones you
      meant.
    sign: The error that autotuning met is about memory.
    when: {text: [RESOURCE_EXHAUSTED, Out of memory]}
  - fix: >-
      Try the newest JAX and plugin. As a last resort, turn autotuning off with
      `XLA_FLAGS=--xla_gpu_autotune_level=0`. That also turns off XLA's check of each kernel's
      output, and the default kernel can be slow or wrong, so compare a result with a CPU run.
references:
  - https://github.com/ROCm/TheRock/issues/4270
  - https://github.com/patrick-kidger/equinox/issues/1166
  - https://github.com/openxla/xla/pull/36792
  - https://github.com/ROCm/jax/issues/467
tags: [gpu, xla, rocm]
backgroundTag: gpu-library-failure
