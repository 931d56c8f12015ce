id: "5529f0e7ade1"
repo: jax-ml/jax
slug: call-module-unexpected-keyword
writtenBy: model
errorMessage: "call_module() got an unexpected keyword argument '{name}'"
errorClass: TypeError
needs: TensorFlow
documentation: >-
  `jax2tf` calls TensorFlow's wrapper for the `XlaCallModule` operation with an option that the
  installed TensorFlow does not have yet. `function_list`, for example, needs TensorFlow 2.14.
triggerScenarios: >-
  A recent JAX is installed beside an older, pinned TensorFlow.
solutions:
  - >-
    Upgrade TensorFlow to a release at least as recent as your JAX.
  - >-
    If TensorFlow is fixed by the serving system, do the conversion in a separate environment with a
    JAX from before that TensorFlow's release.
references:
  - https://github.com/jax-ml/jax/issues/17194
  - https://github.com/jax-ml/jax/issues/17660
tags: [export, installation]
backgroundTag: version-mismatch
