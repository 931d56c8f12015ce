id: "0dd9a1bdc6ee"
repo: jax-ml/jax
slug: no-supported-devices-for-platform
writtenBy: model
errorMessage: "no supported devices found for platform {platform}"
wordings:
  - "unable to create StreamExecutor for CUDA:{ordinal}: {reason}"
errorClass: RuntimeError
needs: a GPU
explainedBy:
  - cuda-device-busy-or-unavailable
documentation: >-
  The driver lists at least one GPU, but XLA could not open any of them. A warning for each device
  comes first and holds the reason. Most often it is `CUDA_ERROR_OUT_OF_MEMORY`, meaning that there
  was no room even for a context.
triggerScenarios: >-
  Another process has filled the card or holds it in exclusive mode. Worker processes that each
  start JAX do this to one another. Rarely, the GPU is too old for the build.
solutions:
  - >-
    Find the occupant in `nvidia-smi` and stop it, or select a free card with
    `CUDA_VISIBLE_DEVICES`.
  - >-
    Run helper processes with `JAX_PLATFORMS=cpu`. If they all need the GPU, disable preallocation
    in every one, including the first.
  - >-
    For a card below compute capability 7.5, use the CUDA 12 wheels and not those for CUDA 13.
references:
  - https://github.com/jax-ml/jax/issues/10830
  - https://github.com/jax-ml/jax/pull/19605
  - https://github.com/jax-ml/jax/issues/191
tags: [gpu]
backgroundTag: backend-unavailable
