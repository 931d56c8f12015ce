id: "e5fe2b00ad4b"
repo: jax-ml/jax
slug: io-callback-does-not-support-jvp
writtenBy: model
errorMessage: "IO callbacks do not support JVP."
errorClass: ValueError
documentation: >-
  An argument of `io_callback` depends on something that is being differentiated. JAX then needs the
  callback's derivative, even when its result is unused, and a function with side effects has none.
triggerScenarios: >-
  A loss or activation is logged from inside the function passed to `jax.grad`. An external
  environment is stepped with an action that depends on the parameters.
solutions:
  - fix: >-
      Pass the arguments through `jax.lax.stop_gradient`. The callback gets the same numbers, and no
      gradient flows through anything that it returns. Or return the value as auxiliary output with
      `has_aux=True` and log it outside the differentiated function. For diagnostics, use
      `jax.debug.callback`, which works under differentiation but does not promise to run exactly
      once.
exampleFix: |
  import jax
  from jax.experimental import io_callback

  seen = []

  def record(value):
      seen.append(float(value))

  # before
  def loss(w):
      io_callback(record, None, w**2)
      return w**2

  jax.grad(loss)(3.0)

  # after
  def loss(w):
      io_callback(record, None, jax.lax.stop_gradient(w**2))
      return w**2

  assert jax.grad(loss)(3.0) == 6.0
  jax.effects_barrier()
  assert seen == [9.0]
tags: [callbacks, autodiff]
backgroundTag: not-differentiable
