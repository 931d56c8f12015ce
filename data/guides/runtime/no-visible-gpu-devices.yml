id: "70f6f522f673"
repo: jax-ml/jax
slug: no-visible-gpu-devices
writtenBy: model
errorMessage: "No visible GPU devices."
wordings:
  - "FAILED_PRECONDITION: No visible GPU devices."
errorClass: RuntimeError
needs: a GPU plugin without a reachable GPU
explainedBy:
  - nvidia-driver-library-not-found
  - "61ffd69e5075"  # failed-call-to-cuinit
documentation: >-
  The CUDA or ROCm plugin loaded, asked the driver for devices and got none. The Python side of the
  installation is thus in place. An earlier log line about `cuInit` or `hipInit` often gives the
  driver's reason.
triggerScenarios: >-
  The code runs on a login node or in a container without GPU access, or a visibility variable names
  a device that does not exist. On AMD, the user may lack permission for `/dev/kfd`.
solutions:
  - >-
    Print `CUDA_VISIBLE_DEVICES` (`HIP_VISIBLE_DEVICES` on AMD) from inside the program and unset or
    correct it. Scripts often hard-code an index from their author's machine.
  - >-
    Confirm with `nvidia-smi` or `rocminfo` that the job or container has a GPU. A ROCm container
    needs `/dev/kfd` and `/dev/dri`, and the user must be in the `render` group.
  - >-
    To use this environment without a GPU, export `JAX_PLATFORMS=cpu`.
references:
  - https://github.com/jax-ml/jax/issues/28376
  - https://github.com/jax-ml/jax/issues/24866
tags: [gpu, rocm]
backgroundTag: backend-unavailable
