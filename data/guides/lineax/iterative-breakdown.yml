id: "52e07ceb249a"
repo: patrick-kidger/lineax
slug: iterative-breakdown
writtenBy: model
errorMessage: "A form of iterative breakdown has occured in a linear solve. Try using a different solver for this problem or increase `restart` if using GMRES."
errorClass: EquinoxRuntimeError
documentation: >-
  `GMRES` or `BiCGStab` could not build another search direction, and the current answer does not meet the
  tolerances. Optimistix passes the error on when one of them is its `linear_solver`, and the solve behind
  a gradient can raise it even with `throw=False`.
triggerScenarios: >-
  Tolerances near rounding error, a very small right-hand side, a singular matrix, or `BiCGStab` in float32.
solutions:
  - cause: GMRES is down to rounding error, but the tolerances ask for more.
    fix: >-
      Loosen the linear solver's `rtol` and `atol` to about `1e-5` in float32, or turn on `jax_enable_x64`.
      Inside Optimistix these are separate from the outer solver's tolerances.
    sign: The arrays are float32 and the tolerances are around `1e-7` or less.
    example: |
      import jax.numpy as jnp
      import lineax as lx
      import optimistix as optx

      def root(tol):
          solver = optx.Newton(1e-5, 1e-5, linear_solver=lx.GMRES(tol, tol))
          return optx.root_find(lambda y, args: y**3 + y - b, solver, b).value

      b = jnp.array([3.0, 4.0])

      # before
      root(1e-12)

      # after
      y = root(1e-5)
      assert jnp.allclose(y**3 + y, b, atol=1e-4)
  - cause: >-
      `BiCGStab` met a negative coefficient, which Lineax 0.1.1 counts as a breakdown unless 64-bit mode is
      on.
    fix: >-
      Use `lineax.GMRES`, which keeps `restart` extra vectors in memory, or turn on `jax_enable_x64`.
    sign: The solver is `BiCGStab`, and the matrix is not positive definite.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      d = jnp.arange(1.0, 9.0)
      operator = lx.MatrixLinearOperator(-jnp.diag(d))

      # before
      lx.linear_solve(operator, d, lx.BiCGStab(1e-4, 1e-4))

      # after
      assert jnp.allclose(lx.linear_solve(operator, d, lx.GMRES(1e-4, 1e-4)).value, -1.0, atol=1e-3)
  - cause: The right-hand side is so small that the solver takes it for zero.
    fix: >-
      Divide it by its norm, solve, and multiply the answer back. In a gradient the right-hand side is the
      cotangent, so scale the loss up and the gradient down. Raising `atol` above its size only returns zeros.
    sign: Its norm is below about `1e-7` in float32.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      a = jnp.array([[2.0, 1.0], [1.0, 3.0]])
      b = jnp.array([3.0, 4.0])
      operator, tiny = lx.MatrixLinearOperator(a), 1e-9 * b

      # before
      lx.linear_solve(operator, tiny, lx.GMRES(rtol=1e-5, atol=1e-15))

      # after
      scale = jnp.linalg.norm(tiny)
      x = scale * lx.linear_solve(operator, tiny / scale, lx.GMRES(rtol=1e-5, atol=1e-5)).value
      assert jnp.allclose(x, 1e-9, rtol=1e-3, atol=0)
  - cause: The matrix is singular, and the system has no exact solution.
    fix: >-
      Add the missing equation or boundary condition. If a least-squares answer is what you want, use `lineax.AutoLinearSolver(well_posed=False)`,
      which builds the whole matrix.
    sign: >-
      `jnp.linalg.cond(operator.as_matrix())` is huge or infinite.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      operator = lx.MatrixLinearOperator(jnp.diag(jnp.array([1.0, 0.0])))
      b = jnp.array([3.0, 4.0])

      # before
      lx.linear_solve(operator, b, lx.GMRES(1e-5, 1e-5))

      # after
      sol = lx.linear_solve(operator, b, lx.AutoLinearSolver(well_posed=False))
      assert jnp.allclose(sol.value, jnp.array([3.0, 0.0]))
tags: [solvers]
backgroundTag: solver-failed
