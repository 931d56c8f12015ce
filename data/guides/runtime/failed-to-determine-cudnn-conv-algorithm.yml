id: "9c868149db21"
repo: jax-ml/jax
slug: failed-to-determine-cudnn-conv-algorithm
writtenBy: model
errorMessage: "Failed to determine best cudnn convolution algorithm"
wordings:
  - "None of the algorithms provided by cuDNN heuristics worked; trying fallback algorithms."
errorClass: JaxRuntimeError
needs: an NVIDIA GPU
explainedBy:
  - "dc8699b867fd"  # loaded-runtime-cudnn-version-mismatch
  - could-not-load-cuda-library
  - "d4e8b26ff069"  # could-not-create-cudnn-handle
documentation: >-
  None of cuDNN's candidate algorithms ran when XLA autotuned a convolution. XLA times them on real
  buffers during compilation. Skip the long description of the operation and read what follows
  `Original error`, or the errors listed for each algorithm.
triggerScenarios: >-
  There was no memory for the trial buffers or for cuDNN itself. Or cuDNN and cuBLAS come from
  different CUDA installations, so that every convolution fails.
solutions:
  - >-
    If even a tiny convolution fails, set `XLA_PYTHON_CLIENT_MEM_FRACTION=0.6` to leave cuDNN memory
    of its own, and reinstall the CUDA extra in a clean environment if that changes nothing.
  - cause: The convolution and its scratch space do not fit in GPU memory.
    fix: Use a smaller batch or image.
    sign: The original error is about memory.
    when: {text: [RESOURCE_EXHAUSTED, Out of memory]}
  - >-
    If the message offers `XLA_FLAGS=--xla_gpu_strict_conv_algorithm_picker=false`, that lets XLA
    continue with an unchecked default algorithm, which may be slow or fail in turn. Recent XLA
    ignores the flag.
references:
  - https://github.com/jax-ml/jax/issues/8506
  - https://github.com/jax-ml/jax/issues/8746
  - https://github.com/jax-ml/jax/issues/13612
  - https://github.com/jax-ml/jax/issues/12461
tags: [gpu, xla]
backgroundTag: gpu-library-failure
