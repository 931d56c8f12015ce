id: "88367f01e6e2"
repo: jax-ml/jax
slug: tobytes-of-a-tracer
writtenBy: model
errorMessage: "Abstract tracer value encountered where concrete value is expected: {tracer}\nThe tobytes() method was called on traced array with aval {aval}.{origin}"
errorClass: ConcretizationTypeError
documentation: >-
  `.tobytes()` copies an array's memory to the host. A tracer stands for a value that will be
  computed later, so it has no memory to copy.
triggerScenarios: >-
  An array is hashed, used as a cache key or serialised inside a transformed function.
solutions:
  - fix: >-
      To reinterpret the bits within the computation, use `x.view(jnp.uint8)` or
      `jax.lax.bitcast_convert_type`, which give arrays. For a cache key or a file, return the array
      and take its bytes outside the transformation.
exampleFix: |
  import jax
  import jax.numpy as jnp

  x = jnp.array([1, 2], dtype=jnp.uint16)

  # before
  jax.jit(lambda x: sum(x.tobytes()))(x)

  # after
  checksum = jax.jit(lambda x: x.view(jnp.uint8).sum())(x)
  assert checksum == 3
tags: [jit, tracing]
backgroundTag: concrete-value-required
