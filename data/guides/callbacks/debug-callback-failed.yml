id: "34f861627530"
repo: jax-ml/jax
slug: debug-callback-failed
writtenBy: model
errorMessage: "jax.debug.callback failed"
documentation: >-
  A function run through `jax.debug.callback` raised an exception, which is logged under this line.
  Although such a callback returns nothing to the computation, its failure still ends in a runtime
  error.
triggerScenarios: >-
  Logging code written for scalars receives a whole array. A progress bar or metrics writer is in a
  bad state. An assertion in the callback fails.
solutions:
  - >-
    Correct the error in the logged traceback. If the callback expects one number, reduce the array
    in JAX before passing it, which also transfers less data.
  - >-
    If logging must never stop a run, catch and report exceptions inside the callback.
exampleFix: |
  import jax
  import jax.numpy as jnp

  history = []
  losses = jnp.array([1.0, 3.0])

  def record(loss):
      history.append(float(loss))

  # before
  jax.jit(lambda x: jax.debug.callback(record, x))(losses)
  jax.effects_barrier()

  # after
  jax.jit(lambda x: jax.debug.callback(record, x.mean()))(losses)
  jax.effects_barrier()
  assert history == [2.0]
tags: [callbacks]
backgroundTag: callback-contract
