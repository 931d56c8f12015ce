id: "fc140743ac42"
repo: jax-ml/jax
slug: ffi-unsupported-attribute-type
writtenBy: model
errorMessage: "Unsupported attribute type for attribute: {name}"
errorClass: JaxRuntimeError
needs: an NVIDIA GPU
documentation: >-
  Keyword arguments of an FFI call are compiled into the program as attributes, and XLA could not
  decode this one for the handler. The last word is the keyword's name, not its type.
triggerScenarios: >-
  A NumPy array is passed as an attribute on a GPU, with a JAX release from late 2024.
solutions:
  - fix: Upgrade `jax`, `jaxlib` and the GPU plugin together.
    install: jax
  - >-
    Pass the values as a positional array and have the handler take a buffer. On a GPU they are then
    in device memory.
references:
  - https://github.com/jax-ml/jax/issues/24160
tags: [ffi, xla]
backgroundTag: wrong-argument-type
