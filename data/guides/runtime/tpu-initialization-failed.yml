id: "e1679e2f8d6e"
repo: jax-ml/jax
slug: tpu-initialization-failed
writtenBy: model
errorMessage: "TPU initialization failed: {reason}"
wordings:
  - "Failed to get global TPU topology."
  - "No TPU Platform available."
errorClass: RuntimeError
needs: a TPU
documentation: >-
  `libtpu` loaded but could not bring up the chips or learn how they are connected. The Python
  exception is brief, and the runtime's own log in `/tmp/tpu_logs` has the detail.
triggerScenarios: >-
  Only some hosts of a slice are running the program. The device files are busy or not exposed to
  the container. Or `libtpu` and the VM image do not suit this TPU generation.
solutions:
  - >-
    Stop earlier runs on all workers, then start the program on all of them together.
  - >-
    If the reason is a device that cannot be opened, give the container access to the TPU device
    files and check that no other process has them.
  - >-
    Reinstall `"jax[tpu]"` to get the matching `libtpu`. If a bare `jax.devices()` still fails,
    recreate the VM with the runtime version meant for its TPU type.
references:
  - https://github.com/marin-community/marin/issues/3737
  - https://github.com/jax-ml/jax/issues/21761
  - https://github.com/jax-ml/jax/issues/13260
tags: [tpu]
backgroundTag: backend-unavailable
