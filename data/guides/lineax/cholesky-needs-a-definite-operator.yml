id: "52b8b0415c1d"
repo: patrick-kidger/lineax
slug: cholesky-needs-a-definite-operator
writtenBy: model
errorMessage: "`Cholesky(..., normal=False)` may only be used for positive or negative definite linear operators"
errorClass: ValueError
documentation: >-
  `Cholesky` accepts only an operator that is declared positive or negative semidefinite. The `normal` argument
  that the message names does not exist in Lineax 0.1.1.
triggerScenarios: >-
  A covariance or kernel matrix without a tag, or `Cholesky()` as a least-squares solver's `linear_solver`.
solutions:
  - cause: The operator carries no definiteness tag.
    fix: >-
      Build it with `lineax.positive_semidefinite_tag`, or wrap an existing one in `lineax.TaggedLinearOperator`.
      `lineax.symmetric_tag` is not enough. For a matrix that is not definite, use `lineax.LU()`.
    sign: You build the operator yourself.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      a = jnp.array([[2.0, 1.0], [1.0, 3.0]])
      b = jnp.array([3.0, 4.0])

      # before
      lx.linear_solve(lx.MatrixLinearOperator(a, lx.symmetric_tag), b, lx.Cholesky())

      # after
      operator = lx.MatrixLinearOperator(a, lx.positive_semidefinite_tag)
      assert jnp.allclose(lx.linear_solve(operator, b, lx.Cholesky()).value, 1.0)
  - cause: A least-squares solver handed `Cholesky` its Jacobian.
    fix: >-
      Use `lineax.Normal(lineax.Cholesky())`, which factorises the normal equations. That squares the condition
      number; `lineax.QR()` does not.
    sign: The solve is inside `optimistix.least_squares`.
    when: {frames: optimistix/_least_squares.py}
    example: |
      import jax.numpy as jnp
      import lineax as lx
      import optimistix as optx

      a = jnp.array([[1.0, 0.0], [1.0, 1.0], [1.0, 2.0]])
      b = jnp.array([1.0, 3.0, 5.0])
      def fit(linear_solver):
          solver = optx.LevenbergMarquardt(1e-5, 1e-5, linear_solver=linear_solver)
          return optx.least_squares(lambda y, args: a @ y - b, solver, jnp.zeros(2)).value

      # before
      fit(lx.Cholesky())

      # after
      assert jnp.allclose(fit(lx.Normal(lx.Cholesky())), jnp.array([1.0, 2.0]), atol=1e-3)
tags: [solvers]
backgroundTag: wrong-argument-type
