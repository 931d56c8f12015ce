id: "957662759618"
repo: jax-ml/jax
slug: cloud-tpu-init-failed
writtenBy: model
errorMessage: "cloud_tpu_init failed: {exception}\n This a JAX bug; please report an issue at https://github.com/jax-ml/jax/issues"
wordings:
  - "cloud_tpu_init failed: {exception}\n This a JAX bug; please report an issue at https://github.com/google/jax/issues"
errorClass: UserWarning
severity: warning
needs: a broken installation
documentation: >-
  JAX's TPU set-up raised the exception shown during `import jax`. JAX turns it into a warning so
  that the import can go on. The TPU may be unusable afterwards.
triggerScenarios: >-
  A `libtpu` installed by another package, such as `torch_xla`, that does not fit this JAX or this
  runtime, or a half-finished upgrade.
solutions:
  - >-
    Restart Python after installing packages, and reinstall `"jax[tpu]"` in an environment of its
    own if the warning stays.
  - >-
    If you use no TPU and the import completes, ignore it. If the import then fails, that later
    error is the one to fix.
references:
  - https://github.com/jax-ml/jax/issues/19963
tags: [tpu, installation]
backgroundTag: backend-unavailable
