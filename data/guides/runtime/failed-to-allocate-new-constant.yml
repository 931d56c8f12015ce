id: "73ee9d862638"
repo: jax-ml/jax
slug: failed-to-allocate-new-constant
writtenBy: model
errorMessage: "Failed to allocate {size} bytes for new constant"
errorClass: JaxRuntimeError
needs: a GPU
documentation: >-
  An array that a jitted function reads from an enclosing scope becomes a constant of the compiled
  program. On a GPU such constants are loaded outside JAX's preallocated pool, so this can fail
  while the pool has plenty of room.
triggerScenarios: >-
  Model weights or a data set captured by a closure, a global or a static `self`, particularly when
  the function is compiled many times.
solutions:
  - >-
    Pass the large arrays as arguments of the jitted function, so that it uses the buffers already
    on the device.
  - >-
    If you cannot change the function, lower `XLA_PYTHON_CLIENT_MEM_FRACTION` to leave more of the
    card outside the pool.
references:
  - https://github.com/octo-models/octo/issues/22
  - https://github.com/jax-ml/jax/issues/10585
tags: [gpu, jit]
backgroundTag: out-of-memory
