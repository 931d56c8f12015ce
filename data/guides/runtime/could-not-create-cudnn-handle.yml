id: "d4e8b26ff069"
repo: jax-ml/jax
slug: could-not-create-cudnn-handle
writtenBy: model
errorMessage: "Could not create cudnn handle: {status}"
wordings:
  - "cuda_dnn.cc:{line}] Possibly insufficient driver version: {version}"
needs: an NVIDIA GPU
explainedBy:
  - "dc8699b867fd"  # loaded-runtime-cudnn-version-mismatch
  - cuda-driver-version-is-insufficient
  - cudnn-handle-symbol-not-found
  - cuda-get-error-string-symbol-not-found
documentation: >-
  cuDNN failed to create its handle on the GPU. The status, usually `CUDNN_STATUS_INTERNAL_ERROR`
  or `CUDNN_STATUS_NOT_INITIALIZED`, says little. The next line is more useful: it gives the free
  and total bytes, which separates a memory shortage from an installation fault.
triggerScenarios: >-
  Preallocation by JAX or TensorFlow left too little on a small or shared card. With gigabytes free,
  cuDNN is missing, has the wrong major version or does not suit the driver.
solutions:
  - >-
    With only a few hundred megabytes free, start Python with `XLA_PYTHON_CLIENT_MEM_FRACTION=0.5`,
    which leaves more memory for cuDNN and less for JAX.
  - >-
    With ample memory, compare `pip list | grep -i cudnn` against your JAX build. A `jaxlib` tagged
    `cudnn89` needs cuDNN 8.9, and current releases need 9.
  - >-
    On Python 3.8, pip cannot get past JAX 0.4.13. Create an environment with a recent Python and
    install the CUDA extra there.
references:
  - https://github.com/jax-ml/jax/issues/16078
  - https://github.com/jax-ml/jax/issues/22533
  - https://github.com/jax-ml/jax/issues/23145
  - https://github.com/jax-ml/jax/issues/17217
  - https://github.com/jax-ml/jax/issues/14893
tags: [gpu]
backgroundTag: gpu-library-failure
