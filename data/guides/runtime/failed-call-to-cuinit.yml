id: "61ffd69e5075"
repo: jax-ml/jax
slug: failed-call-to-cuinit
writtenBy: model
errorMessage: "failed call to cuInit: {error}"
wordings:
  - "operation cuInit(0) failed: {error}"
  - "kernel version {kernel} does not match DSO version {library} -- cannot find working devices in this configuration"
needs: an NVIDIA GPU
documentation: >-
  `cuInit` is the first call that any program makes to the NVIDIA driver, so this failure lies below
  JAX and reinstalling Python packages rarely helps. The `CUDA_ERROR_` name at the end identifies
  the cause. Error 303 generally means that the driver's library was not found.
triggerScenarios: >-
  `NO_DEVICE`: no GPU is exposed to the process. `SYSTEM_NOT_READY`: Fabric Manager is not running
  on an NVSwitch server. `UNKNOWN` or `SYSTEM_DRIVER_MISMATCH`: the machine was suspended, or its
  driver was updated without a reboot. `NOT_INITIALIZED`: the process was forked after CUDA started.
solutions:
  - >-
    Run `nvidia-smi` in the same shell, container or job. If it sees no GPU, request one (`--gpus
    all` in Docker, `--gres=gpu:1` in Slurm), and check that `CUDA_VISIBLE_DEVICES` is not empty.
  - >-
    For `SYSTEM_NOT_READY`, have the administrator start `nvidia-fabricmanager`, in the same version
    as the driver.
  - >-
    For `UNKNOWN` or a driver mismatch, reboot. For `NOT_INITIALIZED` in a worker, start workers
    with `spawn`.
  - >-
    On a machine that is meant to have no GPU, set `JAX_PLATFORMS=cpu`.
references:
  - https://github.com/jax-ml/jax/issues/24866
  - https://github.com/jax-ml/jax/issues/28376
  - https://github.com/jax-ml/jax/issues/14481
tags: [gpu, installation]
backgroundTag: backend-unavailable
