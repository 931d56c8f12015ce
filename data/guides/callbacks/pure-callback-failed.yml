id: "1ff59f6f32f0"
repo: jax-ml/jax
slug: pure-callback-failed
writtenBy: model
errorMessage: "jax.pure_callback failed"
documentation: >-
  This log line says that the Python function given to `jax.pure_callback` raised an exception. JAX
  logs it with the original traceback and then fails the computation with a runtime error. The
  traceback directly below the line is the readable one.
triggerScenarios: >-
  The function was written for NumPy but receives JAX arrays, and tries to change one in place. It
  meets values that it cannot handle. A library such as Equinox raises from a callback to report a
  failed check.
commonSituations: >-
  Solvers built on Diffrax, when an integration runs out of steps.
solutions:
  - >-
    Mend the exception shown under the log line. If it comes from treating an argument as a NumPy
    array, begin the callback with `x = np.array(x)`, which makes a writable copy.
  - >-
    If the traceback ends in a library's own message, such as a step limit, the callback is only the
    messenger. Change the input or setting that it names.
  - >-
    If failure is expected for some inputs, catch the exception inside the callback and return NaNs
    or a status flag. You then have to check for them afterwards.
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np

  signal = jnp.array([1.0, -2.0, 3.0])
  result = jax.ShapeDtypeStruct(signal.shape, signal.dtype)

  # before
  def rectify(x):
      x[x < 0] = 0
      return x

  jax.pure_callback(rectify, result, signal).block_until_ready()

  # after
  def rectify(x):
      x = np.array(x)
      x[x < 0] = 0
      return x

  assert jax.pure_callback(rectify, result, signal).tolist() == [1.0, 0.0, 3.0]
references:
  - https://github.com/dynamiqs/dynamiqs/issues/962
tags: [callbacks]
backgroundTag: callback-contract
