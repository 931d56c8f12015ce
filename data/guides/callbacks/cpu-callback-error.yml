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
  - >-
    Read the exception at the end of the message and mend its cause in the callback or its inputs.
    Calling the Python function directly on the same values gives you an ordinary traceback to
    debug.
  - >-
    If the text is a library's own check, follow that. For Diffrax's step limit, raise `max_steps`
    or find out why the solver needs so many, and expect a longer run.
  - >-
    To handle the failure, catch `jax.errors.JaxRuntimeError` around both the call and
    `jax.block_until_ready` of its result, since the error can arrive late.
exampleFix: |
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
references:
  - https://github.com/patrick-kidger/diffrax/issues/268
tags: [callbacks]
backgroundTag: callback-contract
