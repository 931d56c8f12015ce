id: "18a869e7cd66"
repo: google/jaxopt
slug: qr-needs-a-materialized-jacobian
writtenBy: model
errorMessage: "QR factorization solver materializes Jacobian to solve the augmented Jacobian equation instead of the normal equation. Hence, this solver choice is inconsistent with materialize_jac=False."
errorClass: ValueError
documentation: >-
  `LevenbergMarquardt` works with Jacobian-vector products by default, and a QR factorisation needs the matrix
  itself.
triggerScenarios: >-
  `jaxopt.LevenbergMarquardt(residual, solver="qr")`.
solutions:
  - cause: >-
      `materialize_jac` is still `False`.
    fix: >-
      Add `materialize_jac=True`. The solver then stores one number for each pair of residual and parameter.
    example: |
      import jax.numpy as jnp
      import jaxopt

      residual = lambda x: x - jnp.array([1.0, 2.0])

      # before
      jaxopt.LevenbergMarquardt(residual, solver="qr").run(jnp.zeros(2))

      # after
      solver = jaxopt.LevenbergMarquardt(residual, solver="qr", materialize_jac=True)
      assert jnp.allclose(solver.run(jnp.zeros(2)).params, jnp.array([1.0, 2.0]), atol=1e-3)
tags: [solvers]
backgroundTag: conflicting-arguments
