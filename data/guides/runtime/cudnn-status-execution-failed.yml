id: "487af71a5add"
repo: jax-ml/jax
slug: cudnn-status-execution-failed
writtenBy: model
errorMessage: "CUDNN_STATUS_EXECUTION_FAILED\nin {directory}cuda_dnn.cc({line})"
errorClass: JaxRuntimeError
needs: an NVIDIA GPU
documentation: >-
  cuDNN accepted a convolution or attention call and then could not run it. The status does not say
  why, and the C++ location is only where XLA noticed. Whether small inputs fail as well is the best
  clue.
triggerScenarios: >-
  Too little memory remains outside JAX's pool, the loaded CUDA libraries do not belong together, or
  the cuDNN release does not support this GPU.
solutions:
  - >-
    Reduce `XLA_PYTHON_CLIENT_MEM_FRACTION`, particularly if a launch script raises it to 0.9 or
    more, since cuDNN loads its kernels into the remainder.
  - >-
    If it fails at any size, upgrade JAX and the `nvidia-cudnn` package together. A cuDNN on
    `LD_LIBRARY_PATH` does not replace that package from jaxlib 0.4.19 on, though NVIDIA's libraries
    can still draw their dependencies from there.
  - >-
    Rerun with `CUDNN_LOGLEVEL_DBG=2` and `CUDNN_LOGDEST_DBG=stderr` to have cuDNN 9 explain the
    failure.
references:
  - https://github.com/Physical-Intelligence/openpi/issues/725
  - https://github.com/jax-ml/jax/issues/12461
  - https://github.com/jax-ml/jax/issues/8506
tags: [gpu]
backgroundTag: gpu-library-failure
