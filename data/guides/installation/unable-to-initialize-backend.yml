id: "b5b259b0c55c"
repo: jax-ml/jax
slug: unable-to-initialize-backend
writtenBy: model
errorMessage: "Unable to initialize backend '{platform}': {err}"
wordings:
  - "Unable to initialize backend '{platform}': {err} (set JAX_PLATFORMS='' to automatically choose an available backend)"
  - "Unable to initialize backend '{platform}': {err} (you may need to uninstall the failing plugin package, or set JAX_PLATFORMS=cpu to skip this backend.)"
errorClass: RuntimeError
common: 2
documentation: >-
  At the first computation JAX starts its backends, and this one failed for the reason after the
  colon. It is an exception when you named the platform in `JAX_PLATFORMS` or installed a plugin for
  it. The same text logged at info level, typically for `tpu` or `rocm`, only records that JAX tried
  hardware you do not have.
triggerScenarios: >-
  `JAX_PLATFORMS` names a platform whose plugin is missing or is misspelled, giving `not in the list
  of known backends`. Or the plugin is there and cannot reach a device.
solutions:
  - >-
    Remove the platform from `JAX_PLATFORMS` or the `jax_platforms` option, or set it to `cpu`. The
    program then runs without that accelerator.
  - >-
    If you need the accelerator and it is not a known backend, install its extra, such as `pip
    install -U "jax[cuda12]"`. Valid names include `cpu`, `cuda`, `rocm` and `tpu`.
  - >-
    If the reason concerns devices or drivers, test them outside JAX (`nvidia-smi` for CUDA) in the
    same container or job, and make sure that no other process has taken them.
  - >-
    If it is an info line about hardware you do not own, ignore it and look further down the log for
    the real failure.
references:
  - https://github.com/google-deepmind/alphafold3/issues/172
  - https://github.com/jax-ml/jax/issues/28376
tags: [installation, config]
backgroundTag: backend-unavailable
