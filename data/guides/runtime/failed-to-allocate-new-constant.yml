id: "73ee9d862638"
repo: jax-ml/jax
slug: failed-to-allocate-new-constant
writtenBy: model
errorMessage: "Failed to allocate {size} bytes for new constant"
errorClass: JaxRuntimeError
needs: a GPU
compare: memory
documentation: >-
  An array that a jitted function reads from an enclosing scope becomes a constant of the compiled
  program. On a GPU such constants are loaded outside JAX's preallocated pool, so this can fail
  while the pool has plenty of room.
triggerScenarios: >-
  Model weights or a data set captured by a closure, a global or a static `self`, particularly when
  the function is compiled many times.
solutions:
  - cause: A jitted function closes over a large array, which is copied in as a constant.
    fix: >-
      Pass the large arrays as arguments of the jitted function, so that it uses the buffers already
      on the device.
    sign: The constant takes 16 MiB or more.
    when: {size: '>=16MiB'}
  - cause: The card is full outside JAX's pool, where constants are placed.
    fix: >-
      Lower `XLA_PYTHON_CLIENT_MEM_FRACTION` to leave more of the card outside the pool, and end
      other processes that use it.
    sign: A constant under 1 MiB found no room.
    when: {size: <1MiB}
references:
  - https://github.com/octo-models/octo/issues/22
  - https://github.com/jax-ml/jax/issues/10585
tags: [gpu, jit]
backgroundTag: out-of-memory
