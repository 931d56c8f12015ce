id: "bc26553e6297"
repo: patrick-kidger/lineax
slug: tridiagonal-solver-needs-a-tag
writtenBy: model
errorMessage: "`Tridiagonal` may only be used for linear solves with tridiagonal matrices"
errorClass: ValueError
documentation: >-
  The `Tridiagonal` solver reads just three diagonals, so it wants a declaration that all else is zero. A
  dense array with zeros in the right places is not one.
triggerScenarios: >-
  A finite-difference matrix in a `MatrixLinearOperator`, or a Jacobian that Optimistix builds.
solutions:
  - cause: The operator is not declared tridiagonal.
    fix: >-
      Build it with `lineax.TridiagonalLinearOperator(diagonal, lower, upper)`, or add `lineax.tridiagonal_tag`.
      The corner entries of periodic boundaries make a matrix not tridiagonal: use `lineax.LU()` for those.
    sign: You call `linear_solve` yourself.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      a = 2 * jnp.eye(3) - jnp.eye(3, k=1) - jnp.eye(3, k=-1)
      b = jnp.array([1.0, 0.0, 1.0])

      # before
      lx.linear_solve(lx.MatrixLinearOperator(a), b, lx.Tridiagonal())

      # after
      operator = lx.MatrixLinearOperator(a, lx.tridiagonal_tag)
      assert jnp.allclose(lx.linear_solve(operator, b, lx.Tridiagonal()).value, 1.0)
  - cause: The Jacobian in an Optimistix root find has no tags.
    fix: >-
      Pass `tags=frozenset({lineax.tridiagonal_tag})` to `optimistix.root_find`. Inside an implicit Diffrax
      solver, leave `linear_solver` at its default.
    sign: Optimistix made the call to Lineax.
    when: {frames: optimistix}
    example: |
      import jax.numpy as jnp
      import lineax as lx
      import optimistix as optx

      a = 2 * jnp.eye(3) - jnp.eye(3, k=1) - jnp.eye(3, k=-1)
      residual = lambda y, args: a @ y - jnp.array([1.0, 0.0, 1.0])
      solver = optx.Newton(1e-5, 1e-5, linear_solver=lx.Tridiagonal())

      # before
      optx.root_find(residual, solver, jnp.zeros(3))

      # after
      sol = optx.root_find(residual, solver, jnp.zeros(3), tags=frozenset({lx.tridiagonal_tag}))
      assert jnp.allclose(sol.value, 1.0)
tags: [solvers]
backgroundTag: wrong-argument-type
