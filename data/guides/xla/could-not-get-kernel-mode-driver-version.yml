id: could-not-get-kernel-mode-driver-version
repo: jax-ml/jax
slug: could-not-get-kernel-mode-driver-version
writtenBy: model
errorMessage: "Could not get kernel mode driver version: {status} Version does not match the format X.Y.Z"
wordings:
  - "Could not get kernel mode driver version"
severity: warning
needs: an NVIDIA GPU
routine: true
documentation: >-
  At start-up XLA reads the NVIDIA driver's version and expects three numbers. Some drivers report
  two, such as `610.88` under WSL. The line is logged as an error, but users who see it go on to
  compute on the GPU as usual.
solutions:
  - >-
    Check that `jax.devices()` shows a `CudaDevice`, and if so leave the driver alone. A change to
    XLA from April 2026 accepts such versions, so a newer JAX may be silent.
    `TF_CPP_MIN_LOG_LEVEL=3`, set before the import, hides the line together with XLA's other error
    logs.
references:
  - https://github.com/openxla/xla/pull/41380
  - https://github.com/openxla/xla/issues/43068
tags: [gpu]
backgroundTag: gpu-library-failure
