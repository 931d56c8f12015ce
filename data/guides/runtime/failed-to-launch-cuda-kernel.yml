id: "80fd2f204fc5"
repo: jax-ml/jax
slug: failed-to-launch-cuda-kernel
writtenBy: model
errorMessage: "Failed to launch CUDA kernel: {details}"
wordings:
  - "Failed to complete all kernels launched on stream {stream}"
  - "CUDA_ERROR_LAUNCH_FAILED: unspecified launch failure"
errorClass: JaxRuntimeError
needs: an NVIDIA GPU
documentation: >-
  A kernel could not be started, or died while running. GPU work is queued, so the kernel named here
  may just be the first one after an earlier fault. Go by the CUDA status in the earliest error of
  the log.
triggerScenarios: >-
  `LAUNCH_FAILED` or `ILLEGAL_ADDRESS` follows a crashed kernel or a hardware fault. `INVALID_VALUE`
  suggests a grid or shared-memory request beyond the card's limits. `LAUNCH_TIMEOUT` comes from the
  watchdog on a GPU that drives a display.
solutions:
  - >-
    Restart the process with `CUDA_LAUNCH_BLOCKING=1` and a smaller input. If that passes, the
    failure depends on size, and processing the data in chunks avoids it.
  - >-
    If it recurs at the same place, try the latest JAX, and check the grid and block sizes of any
    kernel of your own.
  - >-
    If it happens at random, look for `Xid` lines in `dmesg` and try another card.
references:
  - https://github.com/jax-ml/jax/issues/13951
  - https://github.com/jaxleyverse/jaxley/issues/53
  - https://github.com/jax-ml/jax/issues/6921
tags: [gpu, xla]
backgroundTag: gpu-library-failure
