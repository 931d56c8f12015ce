id: trying-algorithm-is-taking-a-while
repo: jax-ml/jax
slug: trying-algorithm-is-taking-a-while
writtenBy: model
errorMessage: "Trying algorithm {algorithm} for conv {convolution} is taking a while..."
severity: warning
needs: an NVIDIA GPU
documentation: >-
  While compiling a convolution, XLA times each cuDNN algorithm to choose the fastest. One candidate
  took more than a second. The line is marked `E`, but nothing has failed, and the cost is paid once
  for each shape.
triggerScenarios: >-
  Large images, large filters or large batches.
solutions:
  - >-
    Wait for compilation to end, and keep input shapes fixed so that it is not repeated. Set
    `jax_compilation_cache_dir` to reuse the result in later runs.
  - >-
    `XLA_FLAGS=--xla_gpu_autotune_level=0` skips the timing, at the risk of a much slower
    convolution. It also turns off XLA's check of each kernel's output, for matrix products too, so
    compare a result with and without it.
references:
  - https://github.com/jax-ml/jax/issues/25461
  - https://github.com/tensorflow/tensorflow/pull/35621
  - https://github.com/danijar/dreamerv3/issues/139
tags: [gpu, nn, xla]
backgroundTag: gpu-library-failure
