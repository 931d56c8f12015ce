id: tpu-platform-already-registered
repo: jax-ml/jax
slug: tpu-platform-already-registered
writtenBy: model
errorMessage: "TPU platform already registered for platform hardware version"
errorClass: JaxRuntimeError
needs: a TPU
documentation: >-
  The TPU runtime was asked to register itself a second time in one process. MaxText met this in
  April 2023, at its first random split or inside its checkpointer. Whether it appeared depended on
  changes as small as an added `print`, and the thread names no cause.
solutions:
  - >-
    Call `jax.devices()` directly after `import jax`, before the other imports. That fixed it for
    MaxText. It starts the backends, so set `XLA_FLAGS` and call `jax.distributed.initialize()`
    before it: flags set later are silently ignored.
  - >-
    If it happens with a current `"jax[tpu]"`, report it with the list of imports.
references:
  - https://github.com/AI-Hypercomputer/maxtext/issues/20
tags: [tpu, installation]
backgroundTag: backend-unavailable
