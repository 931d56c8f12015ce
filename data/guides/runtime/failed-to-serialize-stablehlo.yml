id: "d5f50f568a9b"
repo: jax-ml/jax
slug: failed-to-serialize-stablehlo
writtenBy: model
errorMessage: "Failed to serialize StableHLO"
errorClass: JaxRuntimeError
needs: a GPU or TPU plugin
documentation: >-
  The program contains something that the versioned form of StableHLO, in which it reaches a GPU or
  TPU plugin, cannot express. The text that follows names the operation or attribute. The CPU
  backend does not take this step, so the same code may run there.
triggerScenarios: >-
  The plugin is older than `jaxlib`. Or an FFI call has a NumPy array as an attribute, which JAX
  0.5.0 encoded in a way that plugins reject.
solutions:
  - fix: Upgrade JAX together with its GPU plugin or `libtpu`, so that all come from one release.
    install: jax
  - >-
    If you must stay on that release, pass the array to the FFI call as an operand instead of a
    keyword attribute. The handler's signature has to change to match.
references:
  - https://github.com/jax-ml/jax/issues/26605
tags: [xla, ffi, gpu]
backgroundTag: version-mismatch
