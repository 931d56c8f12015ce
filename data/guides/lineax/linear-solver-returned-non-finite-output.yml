id: "bc02b2a8ecfc"
repo: patrick-kidger/lineax
slug: linear-solver-returned-non-finite-output
writtenBy: model
errorMessage: "A linear solver returned non-finite (NaN or inf) output. This usually means that an\noperator was not well-posed, and that its solver does not support this."
errorClass: EquinoxRuntimeError
documentation: >-
  Lineax solved a linear system and got NaN or infinity. Implicit Diffrax solvers and Optimistix call
  it with a Jacobian of your function, in the backward pass as well.
triggerScenarios: >-
  A singular matrix, or a Jacobian that holds NaN because the function overflows or has an infinite slope.
solutions:
  - cause: The matrix is singular, or is not finite.
    fix: >-
      If you call Lineax and want the least-squares answer, pass `solver=lineax.AutoLinearSolver(well_posed=False)`.
      Inside another solver, check `jax.jacfwd` of your function for NaN at the failing state, rewrite
      unstable expressions, and turn on `jax_enable_x64`.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      operator = lx.MatrixLinearOperator(jnp.ones((2, 2)))
      b = jnp.array([1.0, 3.0])

      # before
      lx.linear_solve(operator, b)

      # after
      solution = lx.linear_solve(operator, b, solver=lx.AutoLinearSolver(well_posed=False))
      assert jnp.allclose(solution.value, 1.0)
  - cause: An Optimistix Newton step met a singular Jacobian.
    fix: >-
      Start from another point, or pass `linear_solver=lineax.AutoLinearSolver(well_posed=False)` to the solver,
      which takes least-squares steps.
    sign: The traceback ends in Optimistix's iteration.
    when: {frames: optimistix/_iterate.py, unless: {frames: [lineax, diffrax]}}
    example: |
      import jax.numpy as jnp
      import lineax as lx
      import optimistix as optx

      fn = lambda y, args: (y - jnp.array([1.0, 2.0])) ** 2
      y0 = jnp.array([2.0, 2.0])

      # before
      optx.root_find(fn, optx.Newton(1e-4, 1e-4), y0)

      # after
      solver = optx.Newton(1e-4, 1e-4, linear_solver=lx.AutoLinearSolver(well_posed=False))
      assert jnp.allclose(optx.root_find(fn, solver, y0).value, jnp.array([1.0, 2.0]), atol=1e-2)
  - cause: The Hessian or Jacobian is singular at the solution, so the implicit gradient fails.
    fix: >-
      Remove parameters that the problem does not determine, or regularise them. `adjoint=optimistix.ImplicitAdjoint(lineax.SVD())`
      gives the gradient of smallest norm instead; `throw=False` has no effect here.
    sign: The solve works, and only its gradient fails.
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp
      import lineax as lx
      import optimistix as optx

      def best(c, adjoint):
          loss = lambda y, c: (y[0] - c) ** 2  # y[1] is not used
          return optx.minimise(loss, optx.BFGS(1e-5, 1e-5), jnp.ones(2), c, adjoint=adjoint).value[0]

      # before
      eqx.filter_jit(jax.grad(lambda c: best(c, optx.ImplicitAdjoint())))(jnp.array(2.0))

      # after
      assert jnp.allclose(jax.grad(best)(2.0, optx.ImplicitAdjoint(lx.SVD())), 1.0)
  - cause: >-
      `CG` or `GMRES` with `max_steps=None` ran out of steps, which Lineax reports with this message although
      nothing is NaN.
    fix: >-
      Loosen the tolerances, turn on `jax_enable_x64`, or set a `max_steps` above the implied limit of ten
      times the vector's size.
    sign: The solver is iterative.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      a = 2 * jnp.eye(40) - jnp.eye(40, k=1) - jnp.eye(40, k=-1)
      b = jnp.sin(0.1 * jnp.arange(40))
      operator = lx.MatrixLinearOperator(a, lx.positive_semidefinite_tag)

      # before
      lx.linear_solve(operator, b, lx.CG(1e-10, 1e-10))

      # after
      assert jnp.allclose(a @ lx.linear_solve(operator, b, lx.CG(1e-3, 1e-3)).value, b, atol=2e-3)
references:
  - https://github.com/patrick-kidger/diffrax/issues/368
tags: [solvers]
backgroundTag: solver-failed
