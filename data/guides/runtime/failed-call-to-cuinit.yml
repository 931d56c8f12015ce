id: "61ffd69e5075"
repo: jax-ml/jax
slug: failed-call-to-cuinit
writtenBy: model
errorMessage: "failed call to cuInit: {error}"
wordings:
  - "operation cuInit(0) failed: {error}"
  - "kernel version {kernel} does not match DSO version {library} -- cannot find working devices in this configuration"
needs: an NVIDIA GPU
explainedBy:
  - nvidia-driver-library-not-found
documentation: >-
  The NVIDIA driver could not be initialized. `cuInit` is the first call that any program makes to
  the driver, so the fault is not in JAX and reinstalling Python packages rarely helps. The
  `CUDA_ERROR_` name at the end identifies the cause. Error 303 generally means that the driver's
  library was not found.
triggerScenarios: >-
  `NO_DEVICE`: no GPU is exposed to the process. `SYSTEM_NOT_READY`: Fabric Manager is not running
  on an NVSwitch server. `UNKNOWN` or `SYSTEM_DRIVER_MISMATCH`: the machine was suspended, or its
  driver was updated without a reboot. `NOT_INITIALIZED`: the process was forked after CUDA started.
solutions:
  - cause: No GPU is exposed to this process.
    fix: >-
      Run `nvidia-smi` in the same shell, container or job. If it sees no GPU, request one (`--gpus
      all` in Docker, `--gres=gpu:1` in Slurm), and check that `CUDA_VISIBLE_DEVICES` is not empty.
      If none is wanted, set `JAX_PLATFORMS=cpu`.
    sign: The driver reports no device, or error 303.
    when: {text: ['*NO_DEVICE', error 303, error (303)], unless: {paste: does not match DSO version}}
  - cause: Fabric Manager is not running on an NVSwitch server.
    fix: Have the administrator start `nvidia-fabricmanager`, in the same version as the driver.
    sign: The code is `SYSTEM_NOT_READY`.
    when: {text: '*SYSTEM_NOT_READY'}
    only: {text: '*SYSTEM_NOT_READY'}
  - cause: The machine was suspended, or its driver was updated without a reboot.
    fix: >-
      Reboot the machine. If `nvidia-smi` works and the error stays, load the driver's memory module on the
      host with `sudo modprobe nvidia_uvm`, and start any container anew.
    sign: The code is `CUDA_ERROR_UNKNOWN`.
    when: {text: CUDA_ERROR_UNKNOWN, unless: {paste: does not match DSO version}}
    only: {text: CUDA_ERROR_UNKNOWN}
  - cause: The driver's library, `libcuda.so`, is of another version than the kernel module that is running.
    fix: >-
      Outside a container, reboot, so that an updated driver's module is loaded. In a container whose
      image is for a newer CUDA than the host's `nvidia-smi` shows, the library can be the image's and a
      reboot changes nothing: update the host's driver, or build on an image for the older CUDA.
      Installing a newer CUDA toolkit on the host does not update the driver.
    sign: The log gives two driver versions, or the code is `SYSTEM_DRIVER_MISMATCH`.
    when:
      - {text: '*DRIVER_MISMATCH'}
      - {paste: does not match DSO version, unless: {text: '*COMPAT_NOT_SUPPORTED_ON_DEVICE'}}
    only: [{text: ['*DRIVER_MISMATCH', CUDA_ERROR_UNKNOWN, does not match DSO version]}, {paste: does not match DSO version}]
  - cause: The process was forked after CUDA had started.
    fix: Start workers with the `spawn` method of `multiprocessing`.
    sign: The code is `NOT_INITIALIZED`.
    when: {text: '*NOT_INITIALIZED'}
    only: {text: '*NOT_INITIALIZED'}
  - cause: >-
      The container's CUDA compatibility libraries are newer than the host's driver, on a card that
      does not allow that.
    fix: >-
      Update the host's driver, or use an image for an older CUDA. If the driver has just been
      updated, reboot first.
    sign: The code is `COMPAT_NOT_SUPPORTED_ON_DEVICE`, number 804.
    when: {text: '*COMPAT_NOT_SUPPORTED_ON_DEVICE'}
    only: {text: ['*COMPAT_NOT_SUPPORTED_ON_DEVICE', '804']}
references:
  - https://github.com/jax-ml/jax/issues/24866
  - https://github.com/jax-ml/jax/issues/28376
  - https://github.com/jax-ml/jax/issues/14481
  - https://github.com/AIR-DISCOVER/ICRA2024-Sim2Real-AXS/issues/5
  - https://github.com/rapidsai/cusignal/issues/398
  - https://github.com/google-deepmind/alphafold3/issues/352
  - https://github.com/ggml-org/llama.cpp/issues/7218
tags: [gpu, installation]
backgroundTag: backend-unavailable
