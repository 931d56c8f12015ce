id: "073c8202011f"
repo: jax-ml/jax
slug: cuda-graph-capture-failed
writtenBy: model
errorMessage: "Failed to end stream capture: {error}"
wordings:
  - "Failed to create a child graph node and add it to a CUDA graph: {error}"
  - "Failed to launch HIP graph: {error}"
errorClass: JaxRuntimeError
needs: a GPU
documentation: >-
  To save launch time, XLA records runs of GPU kernels into a CUDA graph, which it calls a command
  buffer. Something in this run could not be recorded, or the recorded graph could not be launched.
  With `STREAM_CAPTURE_INVALIDATED` the offending call came earlier and may have its own line in the
  log.
triggerScenarios: >-
  An extension such as NVIDIA Warp loads or unloads code while the recording is under way, or the
  graph holds a kind of node that the driver does not support.
solutions:
  - >-
    Turn the recording off with `XLA_FLAGS=--xla_gpu_enable_command_buffer=` (an empty value), set
    before JAX starts. Programs with many small kernels get slower.
  - >-
    If an extension is involved, upgrade it together with JAX and the driver. It may record graphs
    of its own, which that flag does not control.
references:
  - https://github.com/google-deepmind/mujoco_warp/issues/425
  - https://github.com/google-deepmind/mujoco_warp/issues/548
  - https://github.com/openxla/xla/issues/8692
tags: [gpu, xla]
backgroundTag: gpu-library-failure
