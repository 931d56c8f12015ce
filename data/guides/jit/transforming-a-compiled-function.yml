id: "e92625e196f1"
repo: jax-ml/jax
slug: transforming-a-compiled-function
writtenBy: model
errorMessage: "Cannot apply JAX transformations to a function lowered and compiled for a particular signature. Detected argument of Tracer type {type}."
errorClass: TypeError
documentation: >-
  After `.lower(...).compile()` only machine code is left, which JAX cannot differentiate, batch or
  embed in another program. It was called with a tracer, so some transformation is active around the
  call.
triggerScenarios: >-
  Passing a compiled object to `jax.grad` or `jax.vmap`, or calling it inside a jitted function or a
  loop body.
solutions:
  - fix: >-
      Transform the original Python function first and compile last:
      `jax.jit(jax.grad(f)).lower(x).compile()`. Inside other traced code, call the plain or jitted
      function, and keep the compiled object for calls from the top level.
exampleFix: |
  import jax
  import jax.numpy as jnp

  def energy(x):
      return jnp.sum(x**2)

  x = jnp.array([1.0, 3.0])

  # before
  compiled = jax.jit(energy).lower(x).compile()
  jax.grad(compiled)(x)

  # after
  gradient = jax.jit(jax.grad(energy)).lower(x).compile()
  assert gradient(x).tolist() == [2.0, 6.0]
tags: [jit, tracing]
backgroundTag: unsupported-feature
