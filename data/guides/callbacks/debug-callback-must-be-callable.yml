id: "8d959f392442"
repo: jax-ml/jax
slug: debug-callback-must-be-callable
writtenBy: model
errorMessage: "first argument to jax.debug.callback must be callable, but got an object of type {type}"
errorClass: TypeError
documentation: >-
  `jax.debug.callback` takes a function to run later, followed by the values to give it. The type
  shown is what stood in the function's place.
triggerScenarios: >-
  A format string meant for `jax.debug.print`, or the value placed before the function.
solutions:
  - fix: >-
      Pass the function itself and then its arguments: `jax.debug.callback(log, x)`. For a format
      string, use `jax.debug.print`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  seen = []

  def log(value):
      seen.append(value)

  # before
  jax.jit(lambda x: jax.debug.callback("doubled: {}", x * 2))(1.5)

  # after
  jax.jit(lambda x: jax.debug.callback(log, x * 2))(1.5)
  jax.effects_barrier()
  assert seen == [3.0]
tags: [callbacks]
backgroundTag: callback-contract
