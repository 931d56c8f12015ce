id: "06e814a9b730"
repo: jax-ml/jax
slug: cudnn-no-valid-engine-configs
writtenBy: model
errorMessage: "No valid engine configs for {graph}"
errorClass: JaxRuntimeError
needs: an NVIDIA GPU
documentation: >-
  cuDNN was asked for a kernel that runs a fused group of operations and offered none. The long name
  lists those operations; one that begins and ends with `Matmul` is attention. Either cuDNN cannot
  load a library that it builds kernels with, or it does not support this case on your GPU.
triggerScenarios: >-
  `jax.nn.dot_product_attention` is called with `implementation="cudnn"` on a system where
  `libnvrtc` is missing or does not match the CUDA version.
solutions:
  - >-
    Run with `CUDNN_LOGLEVEL_DBG=2` and `CUDNN_LOGDEST_DBG=stderr` to see why each engine was
    refused. If `libnvrtc.so.12` is named, install `nvidia-cuda-nvrtc-cu12` and make sure that its
    `lib` folder is on the loader's path.
  - >-
    Pass `implementation="xla"`. It needs more memory for long sequences, because it stores the
    attention matrix.
references:
  - https://github.com/jax-ml/jax/issues/23227
tags: [gpu, nn]
backgroundTag: gpu-library-failure
