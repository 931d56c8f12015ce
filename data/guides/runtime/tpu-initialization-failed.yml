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
  - cause: A TPU device file cannot be opened.
    fix: >-
      Find the process that holds the file with `sudo lsof -w` and its path, and end it. In a container, also give
      access to the TPU device files.
    sign: The reason names a file under `/dev`.
    when: {text: ['/dev/accel*', '/dev/vfio*']}
  - >-
    Reinstall `"jax[tpu]"` to get the matching `libtpu`. If a bare `jax.devices()` still fails,
    recreate the VM with the runtime version meant for its TPU type.
  - cause: The environment lists fewer worker addresses than there are processes, as on Kaggle's TPU VMs.
    fix: >-
      Run `os.environ.pop("TPU_PROCESS_ADDRESSES", None)` in a fresh session, before any library that uses the TPU
      is imported. On a slice of several hosts where you set that variable yourself, list every worker in it instead.
    sign: The reason is about `slice_builder_worker_addresses`.
    when: {text: '*slice_builder_worker_addresses'}
    only: {text: '*slice_builder_worker_addresses'}
references:
  - https://github.com/huggingface/transformers/issues/28204
  - https://github.com/marin-community/marin/issues/3737
  - https://github.com/jax-ml/jax/issues/21761
  - https://github.com/jax-ml/jax/issues/13260
tags: [tpu]
backgroundTag: backend-unavailable
