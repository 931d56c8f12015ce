id: "6d4c52665989"
repo: jax-ml/jax
slug: cpu-callback-error
writtenBy: model
errorMessage: "CpuCallback error calling callback: {error}"
wordings:
  - "CpuCallback error: {error}"
errorClass: JaxRuntimeError
documentation: >-
  Compiled code called back into Python, and the Python function raised an exception. The runtime
  can pass on only its text, so the original class is lost and the real error is the last line of
  the traceback embedded in this message. The name refers to where the callback runs, and it appears
  on GPUs too.
triggerScenarios: >-
  A NumPy or SciPy routine inside `jax.pure_callback` or `io_callback` rejects its input. A library
  reports a failed run-time check this way on purpose, as Equinox's `error_if` does.
commonSituations: >-
  A Diffrax solve that reaches `max_steps`, or a linear solver that is given NaNs.
solutions:
  - cause: The Python function raised on the values that it was given.
    fix: >-
      Read the exception at the end of the message, and fix the function or its inputs. Calling it
      directly on the same values gives an ordinary traceback. To catch the failure, put both the
      call and `jax.block_until_ready` inside `try`, with `except jax.errors.JaxRuntimeError`.
    sign: The message ends with an error from your own code, NumPy or SciPy.
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      @jax.jit
      def factor(cov):
          return jax.pure_callback(np.linalg.cholesky, jax.ShapeDtypeStruct(cov.shape, cov.dtype), cov)

      cov = jnp.ones((2, 2))  # singular

      # before
      factor(cov).block_until_ready()  # ends with: Matrix is not positive definite

      # after
      lower = factor(cov + 1e-3 * jnp.eye(2))
      assert jnp.allclose(lower @ lower.T, cov, atol=1e-2)
  - cause: A Diffrax solve ran out of steps.
    fix: >-
      Raise `max_steps` in `diffeqsolve`; the default is 4096. With fixed steps it must be at least
      `(t1 - t0) / dt0`. If an adaptive solver needs that many, check whether the solution blows up,
      or try an implicit solver such as `diffrax.Kvaerno5` for a stiff equation.
    sign: The message says that the maximum number of solver steps was reached.
    when: {text: maximum number of solver steps was reached, unless: {text: optimistix}}
    only: {text: solver steps}
  - cause: The call still passes `vectorized=`, which `jax.pure_callback` now hands on to your function.
    fix: >-
      Replace `vectorized=True` by `vmap_method="expand_dims"`, and `vectorized=False` by
      `vmap_method="sequential"`.
    sign: The message ends with an unexpected keyword argument `vectorized`.
    when: [{text: keyword argument 'vectorized'}, {source: [vectorized=True, vectorized=False]}]
    only: {paste: vectorized}
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      x = jnp.array([1.0, 4.0])

      # before
      jax.pure_callback(np.sqrt, x, x, vectorized=True).block_until_ready()

      # after
      roots = jax.vmap(lambda v: jax.pure_callback(np.sqrt, v, v, vmap_method="expand_dims"))(x)
      assert roots.tolist() == [1.0, 2.0]
references:
  - https://github.com/patrick-kidger/diffrax/issues/268
tags: [callbacks]
backgroundTag: callback-contract
