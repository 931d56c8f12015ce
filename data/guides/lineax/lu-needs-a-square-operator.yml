id: "e2496f45971b"
repo: patrick-kidger/lineax
slug: lu-needs-a-square-operator
writtenBy: model
errorMessage: "`LU` may only be used for linear solves with square matrices"
errorClass: ValueError
documentation: >-
  Lineax's LU solver needs equally many rows and columns. Levenberg-Marquardt in Optimistix appends damping
  rows to the Jacobian, so its system is tall even for a square problem.
triggerScenarios: >-
  `lineax.LU()` on a rectangular matrix, or as the `linear_solver` of a least-squares fit.
solutions:
  - cause: The system has more rows than columns, or fewer.
    fix: >-
      Use `lineax.QR()`, or `lineax.SVD()` if the matrix may lack full rank. Both return a least-squares solution.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      a = jnp.array([[1.0, 0.0], [1.0, 1.0], [1.0, 2.0]])
      b = jnp.array([1.0, 3.0, 5.0])

      # before
      lx.linear_solve(lx.MatrixLinearOperator(a), b, lx.LU())

      # after
      sol = lx.linear_solve(lx.MatrixLinearOperator(a), b, lx.QR())
      assert jnp.allclose(sol.value, jnp.array([1.0, 2.0]), atol=1e-4)
tags: [solvers]
