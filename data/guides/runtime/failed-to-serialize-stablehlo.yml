id: "d5f50f568a9b"
repo: jax-ml/jax
slug: failed-to-serialize-stablehlo
writtenBy: model
errorMessage: "Failed to serialize StableHLO"
errorClass: JaxRuntimeError
needs: a GPU or TPU plugin
documentation: >-
  A program reaches a GPU or TPU plugin in a versioned form of StableHLO, and this one contains
  something that the form cannot express. The text that follows names the operation or attribute.
  The CPU backend does not take this step, so the same code may run there.
triggerScenarios: >-
  The plugin is older than `jaxlib`. Or an FFI call has a NumPy array as an attribute, which JAX
  0.5.0 encoded in a way that plugins reject.
solutions:
  - >-
    Upgrade JAX with its accelerator extra, for example `pip install -U "jax[cuda12]"`, so that the
    plugin moves with it.
  - >-
    If you must stay on that release, pass the array to the FFI call as an operand instead of a
    keyword attribute. The handler's signature has to change to match.
references:
  - https://github.com/jax-ml/jax/issues/26605
tags: [xla, ffi, gpu]
backgroundTag: version-mismatch
