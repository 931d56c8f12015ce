id: cuda-device-busy-or-unavailable
repo: jax-ml/jax
slug: cuda-device-busy-or-unavailable
writtenBy: model
errorMessage: "failed call to cuDevicePrimaryCtxRetain: CUDA_ERROR_DEVICE_UNAVAILABLE: CUDA-capable device(s) is/are busy or unavailable"
needs: an NVIDIA GPU
documentation: >-
  The driver sees the GPU but will not let this process open it. Clusters often run their GPUs in
  exclusive mode, where only one process at a time may do so.
triggerScenarios: >-
  A script that works on a workstation starts worker processes on a cluster, and each of them
  initializes JAX.
solutions:
  - cause: >-
      Another process, possibly your own parent process, has exclusive use of the GPU.
    fix: >-
      Look at the process list and the `Compute M.` column of `nvidia-smi`. Set `JAX_PLATFORMS=cpu`
      for workers that need no GPU, or give each its own through `CUDA_VISIBLE_DEVICES`. Sharing an
      exclusive GPU takes a change by the administrator.
references:
  - https://github.com/jax-ml/jax/issues/23770
tags: [gpu]
backgroundTag: backend-unavailable
