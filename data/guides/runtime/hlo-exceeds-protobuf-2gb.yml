id: "45bbf4ce1fa4"
repo: jax-ml/jax
slug: hlo-exceeds-protobuf-2gb
writtenBy: model
errorMessage: "xla.{message} exceeded maximum protobuf size of 2GB: {size}"
wordings:
  - "Failed to serialize the HloModuleProto."
errorClass: JaxRuntimeError
needs: a program with over 2 GB of constants
documentation: >-
  XLA stores programs as protocol buffers, a format limited to 2 GB. Instructions alone hardly ever
  reach that, so the program almost certainly has array data embedded in it.
triggerScenarios: >-
  Weights or a data set are captured by the function being compiled, cached or exported, instead of
  being among its inputs.
solutions:
  - >-
    Make the weights a parameter, as in `jax.jit(apply)(params, x)` instead of `jax.jit(lambda x:
    apply(params, x))`. For an exported model, store them in a separate file.
  - >-
    To find what was captured, inspect the shapes in `jax.make_jaxpr(f)(*args).consts`.
references:
  - https://github.com/secretflow/secretflow/issues/1677
  - https://github.com/jax-ml/jax/issues/3220
  - https://github.com/jax-ml/jax/issues/10585
tags: [xla, jit]
backgroundTag: value-out-of-range
