id: absent-backend-was-tried
repo: jax-ml/jax
slug: absent-backend-was-tried
writtenBy: model
errorMessage: "NOT_FOUND: Unable to find driver in registry given worker:"
wordings:
  - "Could not find registered platform with name: \"rocm\""
  - "module 'jaxlib.xla_extension' has no attribute 'get_tpu_client'"
  - "xla_extension has no attributes named get_plugin_device_client."
severity: warning
needs: an old release of JAX
routine: true
documentation: >-
  Older releases try every backend at start-up and log each one that is absent, after the words
  `Unable to initialize backend`. These lines concern TPUs, AMD cards and a slot for plugins. They
  say nothing about an NVIDIA GPU.
solutions:
  - cause: JAX looked for hardware that you do not have.
    fix: >-
      Go by `jax.devices()`: if your device is listed, all is well. Should the program fail, paste
      the end of its log.
    only:
      unless: [{text: [JAX_PLATFORMS, Requested backend, failed to initialize]}, {text: backend 'rocm', paste: RuntimeError}]
  - cause: The program demands the absent backend.
    fix: >-
      Take that backend's name out of `JAX_PLATFORMS`, writing `cuda` and not `gpu` for an NVIDIA
      card. If it is `tpu_driver`, remove the notebook's old TPU set-up.
    sign: The text is part of an exception.
    when:
      - {text: [JAX_PLATFORMS, Requested backend, failed to initialize]}
      - {text: backend 'rocm', paste: RuntimeError}
    only:
      - {text: [JAX_PLATFORMS, Requested backend, failed to initialize]}
      - {text: backend 'rocm', paste: RuntimeError}
references:
  - https://github.com/kalininalab/alphafold_non_docker/issues/68
  - https://github.com/google-deepmind/alphafold/issues/498
  - https://github.com/ikostrikov/walk_in_the_park/issues/5
  - https://github.com/jax-ml/jax/issues/12335
tags: [installation, tpu, rocm]
backgroundTag: backend-unavailable
