id: "1ff59f6f32f0"
repo: jax-ml/jax
slug: pure-callback-failed
writtenBy: model
errorMessage: "jax.pure_callback failed"
documentation: >-
  The Python function given to `jax.pure_callback` raised an exception. JAX logs it with the
  original traceback and then fails the computation with a runtime error. The traceback directly
  below this log line is the readable one.
triggerScenarios: >-
  The function was written for NumPy but receives JAX arrays, and tries to change one in place. It
  meets values that it cannot handle. A library such as Equinox raises from a callback to report a
  failed check.
commonSituations: >-
  Solvers built on Diffrax, when an integration runs out of steps.
solutions:
  - cause: The function raised on the values that it was given.
    fix: >-
      Fix the exception shown under the log line. If it is a library's own message, such as a step
      limit, change the input or setting that it names. Where failure is expected, catch it inside
      the callback and return NaNs, which you then have to check for.
    sign: The logged traceback ends in NumPy, SciPy or another library.
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      singular = jnp.ones((2, 2))

      # before
      jax.pure_callback(np.linalg.inv, singular, singular).block_until_ready()

      # after
      def inverse(a):
          try:
              return np.linalg.inv(a)
          except np.linalg.LinAlgError:
              return np.full(a.shape, np.nan, a.dtype)

      assert jnp.isnan(jax.pure_callback(inverse, singular, singular)).all()
      assert jax.pure_callback(inverse, singular, 2 * jnp.eye(2))[0, 0] == 0.5
  - cause: The function changes its argument in place, but receives a JAX array.
    fix: Begin it with `x = np.array(x)`, which makes a writable NumPy copy.
    sign: The logged traceback says that JAX arrays are immutable.
    example: |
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
