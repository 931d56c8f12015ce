id: "6d5ce678aac3"
repo: jax-ml/jax
slug: block-until-ready-on-a-tracer
writtenBy: model
errorMessage: "The '{name}' method is not available on traced array with aval {aval}.{origin}"
wordings:
  - "The 'block_until_ready' method is not available on traced array with aval {aval}.{origin}"
  - "The 'copy_to_host_async' method is not available on traced array with aval {aval}.{origin}"
  - "The 'block_until_ready' method is not available on the JAX Tracer object {tracer}"
errorClass: AttributeError
documentation: >-
  The quoted method, `block_until_ready` or `copy_to_host_async`, acts on a computation that has
  been sent to a device. During tracing JAX only records operations, so nothing is running that
  could be waited for or copied.
triggerScenarios: >-
  Timing code was placed inside a function that is then given to `jax.jit`, `jax.grad` or
  `jax.vmap`.
solutions:
  - fix: >-
      Call the method on the result of the transformed function. `jax.block_until_ready` does so for a
      whole pytree. To time the parts of one compiled function, label them with `jax.named_scope` and
      record a profile with `jax.profiler.trace`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  x = jnp.ones((2, 2))

  # before
  jax.jit(lambda x: (x @ x).block_until_ready())(x)

  # after
  y = jax.jit(lambda x: x @ x)(x).block_until_ready()
  assert y[0, 0] == 2.0
tags: [jit, tracing]
backgroundTag: concrete-value-required
