id: "b3d4a0b37c3a5166"
repo: jax-ml/jax
slug: no-pxla-result-handler-for-type-type-aval
writtenBy: model
errorMessage: "No pxla_result_handler for type: {type(aval)}"
errorClass: "TypeError"
documentation: >-
  For each output of a compiled function, JAX looks up how to turn the device buffers into a Python
  object, using the exact class of the output's abstract value. It has entries for arrays and tokens,
  and none for the class in the message.
triggerScenarios: >-
  A custom primitive whose abstract evaluation returns its own kind of abstract value, and whose result
  is returned from the outermost jitted function. An extension whose registration code was not imported,
  or was written for another JAX release.
solutions:
  - >-
    Keep the custom type inside the jitted function and return the ordinary arrays that it consists of.
    To give callers a richer object, wrap those arrays in a class registered as a pytree, which needs no
    handler.
  - >-
    If the class comes from a library, install the JAX release that the library supports, and import the
    library before the first call.
  - >-
    If you need a new type with its own rules, define it with `jax.experimental.hijax.HiType`, which JAX
    breaks down into arrays before compiling. That API is experimental. The table that extensions used
    to fill, `global_result_handlers`, was deprecated in JAX 0.8.2 and has not been public since 0.11.0.
  - >-
    If the class is one of JAX's own and no extension is involved, reduce the program to a small case
    and report it to JAX as a bug.
tags: [jax, pxla, custom-aval, result-handler, extension-api]
backgroundTag: missing-type-handler-registration
errorType: error_code
filePath: jax/_src/interpreters/pxla.py
lineNumber: 283
analyzedSha: 1e1c6a8fc06dfcd1247076ec5cae4640cea5d7bb
githubUrl: https://github.com/jax-ml/jax/blob/1e1c6a8fc06dfcd1247076ec5cae4640cea5d7bb/jax/_src/interpreters/pxla.py#L265-L301
