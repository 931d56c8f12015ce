id: "4d9d18e93669"
repo: jax-ml/jax
slug: tpu-driver-failed-to-connect
writtenBy: model
errorMessage: "Failed to connect to remote server at address: grpc://{address}. Error from gRPC: {reason}"
wordings:
  - "Failed to open the gRPC driver: {code}: {reason}"
errorClass: RuntimeError
needs: a TPU
documentation: >-
  An old JAX tried to reach a TPU on another machine through its `tpu_driver` backend, and that
  machine did not answer. Current releases have no such backend. They run on the TPU's own host.
triggerScenarios: >-
  A notebook from 2023 or earlier calls `setup_tpu()` or sets `jax_xla_backend` to `tpu_driver`,
  asking for a driver version that is no longer served.
solutions:
  - >-
    Delete the `tpu_driver` set-up, choose a TPU runtime or TPU VM, and install `jax[tpu]`. The
    devices are then found automatically.
  - >-
    If the project works only with its old JAX, run it on a GPU instead.
references:
  - https://github.com/jax-ml/jax/issues/8118
  - https://github.com/jax-ml/jax/issues/8472
  - https://github.com/googlecolab/colabtools/issues/3405
tags: [tpu, installation]
backgroundTag: backend-unavailable
