id: "cb1de3cc5a56"
repo: patrick-kidger/lineax
slug: default-solver-needs-a-square-operator
writtenBy: model
errorMessage: "Cannot use `AutoLinearSolver(well_posed=True)` with a non-square operator. If you are trying solve a least-squares problem then you should pass `solver=AutoLinearSolver(well_posed=False)`. By default `lineax.linear_solve` assumes that the operator is square and nonsingular."
errorClass: ValueError
documentation: >-
  The default solver expects as many equations as unknowns. It does not switch to least squares unless you
  ask.
triggerScenarios: >-
  Fitting a tall design matrix, or solving an underdetermined system, without a `solver` argument.
solutions:
  - cause: The system is rectangular.
    fix: >-
      Pass `solver=lineax.AutoLinearSolver(well_posed=False)`, which uses an SVD and gives the least-squares
      solution of smallest norm. With `well_posed=None` it uses QR, which requires full rank.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      a = jnp.array([[1.0, 0.0], [1.0, 1.0], [1.0, 2.0]])
      b = jnp.array([1.0, 3.0, 5.0])

      # before
      lx.linear_solve(lx.MatrixLinearOperator(a), b)

      # after
      sol = lx.linear_solve(lx.MatrixLinearOperator(a), b, lx.AutoLinearSolver(well_posed=False))
      assert jnp.allclose(sol.value, jnp.array([1.0, 2.0]), atol=1e-4)
tags: [solvers]
