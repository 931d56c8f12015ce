id: all-convolution-algorithms-failed
repo: jax-ml/jax
slug: all-convolution-algorithms-failed
writtenBy: model
errorMessage: "All algorithms tried for {convolution} failed. Falling back to default algorithm."
wordings:
  - "To ignore this failure and try to use a fallback algorithm (which may have suboptimal performance), use XLA_FLAGS=--xla_gpu_strict_conv_algorithm_picker=false."
errorClass: JaxRuntimeError
needs: an NVIDIA GPU
explainedBy:
  - "dc8699b867fd"  # loaded-runtime-cudnn-version-mismatch
  - could-not-load-cuda-library
  - "d4e8b26ff069"  # could-not-create-cudnn-handle
documentation: >-
  XLA ran every cuDNN algorithm for a convolution, and none worked. When all fail alike, the
  convolution is seldom at fault: cuDNN lacks memory or does not fit the installation. The flag that
  the message offers tends to move the failure to the first call.
solutions:
  - >-
    Leave cuDNN some memory. Lower `XLA_PYTHON_CLIENT_MEM_FRACTION` or set
    `XLA_PYTHON_CLIENT_PREALLOCATE=false`, and keep TensorFlow off the GPU if you import it.
  - >-
    If a small convolution fails in a new process on an idle GPU as well, reinstall JAX with its
    CUDA extra, so that it gets the cuDNN it was built for.
references:
  - https://github.com/jax-ml/jax/issues/10989
  - https://github.com/jax-ml/jax/issues/8506
  - https://github.com/saharmor/dalle-playground/issues/22
tags: [gpu, nn]
backgroundTag: gpu-library-failure
