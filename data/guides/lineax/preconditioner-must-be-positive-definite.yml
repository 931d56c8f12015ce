id: "135793d2fab3"
repo: patrick-kidger/lineax
slug: preconditioner-must-be-positive-definite
writtenBy: model
errorMessage: "The preconditioner must be positive definite."
errorClass: ValueError
documentation: >-
  `CG` looks for a positive-semidefinite tag on its preconditioner as well as on the operator. A diagonal
  of positive numbers does not get that tag by itself.
triggerScenarios: A Jacobi preconditioner made with `DiagonalLinearOperator`.
solutions:
  - cause: The preconditioner is untagged.
    fix: >-
      Wrap it in `lineax.TaggedLinearOperator(preconditioner, lineax.positive_semidefinite_tag)`, provided
      that it is positive definite. It should approximate the inverse of the matrix.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      a = jnp.array([[2.0, 1.0], [1.0, 3.0]])
      b = jnp.array([3.0, 4.0])
      operator = lx.MatrixLinearOperator(a, lx.positive_semidefinite_tag)
      jacobi = lx.DiagonalLinearOperator(1 / jnp.diag(a))

      # before
      lx.linear_solve(operator, b, lx.CG(1e-5, 1e-5), options={"preconditioner": jacobi})

      # after
      jacobi = lx.TaggedLinearOperator(jacobi, lx.positive_semidefinite_tag)
      sol = lx.linear_solve(operator, b, lx.CG(1e-5, 1e-5), options={"preconditioner": jacobi})
      assert jnp.allclose(sol.value, 1.0)
tags: [solvers]
backgroundTag: wrong-argument-type
