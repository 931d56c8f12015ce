id: "4746a3d40ffe"
repo: patrick-kidger/lineax
slug: linear-solver-received-non-finite-input
writtenBy: model
errorMessage: "A linear solver received non-finite (NaN or inf) input and cannot determine a\nsolution."
errorClass: EquinoxRuntimeError
documentation: >-
  The right-hand side given to Lineax already held NaN or infinity. The linear solve is only where that
  was noticed, so another linear solver will not help.
triggerScenarios: >-
  Residuals computed from data with gaps, or from a logarithm or a root outside its domain.
solutions:
  - cause: An earlier computation produced NaN or infinity.
    fix: >-
      Test the data and the function's output at the starting point with `jnp.isfinite`. Leave missing
      observations out of the system. `jax.config.update("jax_debug_nans", True)` stops at the operation
      that first makes a NaN.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      a = jnp.array([[1.0], [2.0], [3.0]])
      b = jnp.array([2.0, jnp.nan, 6.0])

      # before
      lx.linear_solve(lx.MatrixLinearOperator(a), b, solver=lx.QR())

      # after
      seen = jnp.isfinite(b)
      fit = lx.linear_solve(lx.MatrixLinearOperator(a[seen]), b[seen], solver=lx.QR())
      assert jnp.allclose(fit.value, 2.0)
tags: [solvers]
backgroundTag: solver-failed
