id: "3055fe16e6bc"
repo: jax-ml/jax
slug: devices-of-a-tracer
writtenBy: model
errorMessage: "Abstract tracer value encountered where concrete value is expected: {tracer}\nThe devices() method was called on traced array with aval {aval}.{origin}"
wordings:
  - "Abstract tracer value encountered where concrete value is expected: {tracer}\nThe device() method was called on traced array with aval {aval}.{origin}"
  - "The 'device' attribute is not available on traced array with aval {aval}."
errorClass: ConcretizationTypeError
documentation: >-
  A tracer is not stored on any device: placement is settled when the traced function is compiled
  and called. So `x.devices()`, and `x.device()` in older releases, have no answer inside a
  transformation.
triggerScenarios: >-
  Code ported from PyTorch asks where its input lives, in order to create a new array in the same
  place.
solutions:
  - fix: >-
      Drop the query. Arrays created inside `jax.jit` are placed together with the rest of the
      computation. To choose the device, call `jax.device_put` on the inputs before the jitted call.
      To pick an implementation for each kind of hardware, use `jax.lax.platform_dependent`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  x = jnp.array([1.0, 2.0])

  # before
  @jax.jit
  def shift(x):
      (device,) = x.devices()
      return x + jax.device_put(jnp.ones(2), device)

  shift(x)

  # after
  @jax.jit
  def shift(x):
      return x + jnp.ones(2)

  assert shift(x).tolist() == [2.0, 3.0]
tags: [jit, tracing]
backgroundTag: concrete-value-required
