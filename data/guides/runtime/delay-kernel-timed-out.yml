id: "1dd55724a6a9"
repo: jax-ml/jax
slug: delay-kernel-timed-out
writtenBy: model
errorMessage: "Delay kernel timed out: measured time has sub-optimal accuracy. There may be a missing warmup execution, please investigate in Nsight Systems."
severity: warning
needs: an NVIDIA GPU
routine: true
documentation: >-
  When XLA times candidate kernels, it briefly holds the GPU with a waiting kernel so that launch
  overhead is not counted. The wait expired early, making one measurement less exact. Although
  logged as an error, the worst outcome is that a slightly slower kernel is picked.
triggerScenarios: >-
  Compilation on a busy host, or on a fast-clocked consumer card where the fixed number of wait
  cycles passes sooner.
solutions:
  - >-
    Ignore it: results are unaffected, and the lines stop once compilation is over.
  - >-
    Set `jax_compilation_cache_dir` so that later runs reuse the compiled program and skip the
    timing.
  - >-
    `TF_CPP_MIN_LOG_LEVEL=3` hides the lines, along with XLA's real error logs.
references:
  - https://github.com/openxla/xla/issues/39255
  - https://github.com/tensorflow/tensorflow/issues/73487
tags: [gpu, xla]
backgroundTag: gpu-library-failure
