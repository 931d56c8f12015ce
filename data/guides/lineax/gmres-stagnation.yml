id: "e62d09756501"
repo: patrick-kidger/lineax
slug: gmres-stagnation
writtenBy: model
errorMessage: "A stagnation in an iterative linear solve has occurred. Try increasing `stagnation_iters` or `restart`."
errorClass: EquinoxRuntimeError
documentation: >-
  `GMRES` went through `stagnation_iters` restarts in a row, 20 by default, without lowering its residual.
  It discards its search directions at each restart, so it can stall on a matrix that is perfectly invertible.
triggerScenarios: >-
  A large or indefinite system, solved directly or as the `linear_solver` of an Optimistix solver or adjoint.
solutions:
  - cause: >-
      `restart` is too small for this matrix.
    fix: >-
      Raise `restart` above its default of 20, or supply a preconditioner. Memory grows by one vector for
      each unit of `restart`.
    sign: With `throw=False`, the residual is still large.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      a = jnp.roll(jnp.eye(30), 1, axis=0)
      b = jnp.eye(30)[0]
      operator = lx.MatrixLinearOperator(a)

      # before
      lx.linear_solve(operator, b, lx.GMRES(1e-5, 1e-5))

      # after
      sol = lx.linear_solve(operator, b, lx.GMRES(1e-5, 1e-5, restart=30))
      assert jnp.allclose(a @ sol.value, b, atol=1e-4)
  - cause: The residual is already as small as float32 allows.
    fix: >-
      Ask for less accuracy, or compute in float64 with `jax_enable_x64`. More restarts cannot get below rounding
      error.
    sign: With `throw=False`, the residual is small but above the tolerances.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      a = 2 * jnp.eye(40) - jnp.eye(40, k=1) - jnp.eye(40, k=-1)
      b = jnp.sin(0.1 * jnp.arange(40))

      # before
      lx.linear_solve(lx.MatrixLinearOperator(a), b, lx.GMRES(1e-10, 1e-10))

      # after
      sol = lx.linear_solve(lx.MatrixLinearOperator(a), b, lx.GMRES(1e-3, 1e-3))
      assert jnp.allclose(a @ sol.value, b, atol=2e-3)
  - cause: GMRES stalled on the Jacobian in a Newton step.
    fix: >-
      Set `restart` on the `GMRES` that you pass as `linear_solver`, or use the default direct solver. Optimistix
      ends the whole solve at the first linear solve that fails.
    sign: The failure is reported by Optimistix's iteration.
    when: {frames: optimistix/_iterate.py, unless: {frames: lineax}}
    example: |
      import jax.numpy as jnp
      import lineax as lx
      import optimistix as optx

      a = jnp.roll(jnp.eye(30), 1, axis=0)
      b = jnp.eye(30)[0]
      residual = lambda y, args: a @ y - b

      # before
      optx.root_find(residual, optx.Newton(1e-5, 1e-5, linear_solver=lx.GMRES(1e-5, 1e-5)), jnp.zeros(30))

      # after
      sol = optx.root_find(residual, optx.Newton(1e-5, 1e-5), jnp.zeros(30))
      assert jnp.allclose(a @ sol.value, b)
tags: [solvers]
backgroundTag: solver-failed
