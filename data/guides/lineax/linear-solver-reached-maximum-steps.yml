id: "34f12866c9ce"
repo: patrick-kidger/lineax
slug: linear-solver-reached-maximum-steps
writtenBy: model
errorMessage: "The maximum number of solver steps was reached. Try increasing `max_steps`."
errorClass: EquinoxRuntimeError
documentation: >-
  An iterative Lineax solver (`CG`, `GMRES`, `BiCGStab` or `LSMR`) used all of its `max_steps` without meeting
  `rtol` and `atol`. That limit is set on the linear solver object, so the `max_steps` of a surrounding Optimistix
  or Diffrax call does not change it. Diffrax has the same message for its time steps.
triggerScenarios: >-
  A small `max_steps`, a badly conditioned matrix, or tolerances that float32 cannot reach.
solutions:
  - cause: The system needs more iterations than `max_steps` allows.
    fix: >-
      Raise `max_steps` in the solver's constructor, or pass `options={"preconditioner": operator}` so that
      fewer are needed. To stop after a fixed number on purpose, set `rtol=0` and `atol=0`; the accuracy is
      then not checked.
    sign: With `throw=False`, the residual keeps falling as you raise the limit.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      d = jnp.arange(1.0, 9.0)
      operator = lx.MatrixLinearOperator(jnp.diag(d), lx.positive_semidefinite_tag)

      # before
      lx.linear_solve(operator, d, lx.CG(rtol=1e-4, atol=1e-4, max_steps=3))

      # after
      sol = lx.linear_solve(operator, d, lx.CG(rtol=1e-4, atol=1e-4, max_steps=50))
      assert jnp.allclose(sol.value, 1.0, atol=1e-3)
  - cause: The tolerances are below the rounding error of float32.
    fix: >-
      Turn on `jax_enable_x64` before any array is made, or loosen `rtol` and `atol`. The worse the conditioning,
      the looser they must be.
    sign: The arrays are float32, and a higher limit leaves the residual where it was.
    example: |
      import jax
      import jax.numpy as jnp
      import lineax as lx

      def solve():
          a = 2 * jnp.eye(40) - jnp.eye(40, k=1) - jnp.eye(40, k=-1)
          b = jnp.sin(0.1 * jnp.arange(40))
          operator = lx.MatrixLinearOperator(a, lx.positive_semidefinite_tag)
          return a @ lx.linear_solve(operator, b, lx.CG(1e-10, 1e-10, max_steps=200)).value - b

      # before
      solve()

      # after
      jax.config.update("jax_enable_x64", True)
      assert jnp.abs(solve()).max() < 1e-9
  - cause: The linear solver inside an Optimistix step ran out.
    fix: >-
      Raise `max_steps` on the object passed as `linear_solver`. If the Jacobian fits in memory, leave that
      argument out to get a direct solver.
    sign: The traceback ends in Optimistix, whose own limit has another message.
    when: {frames: optimistix/_iterate.py, unless: [{frames: [diffrax, lineax]}, {caller: diffeqsolve}]}
  - cause: The extra linear solve that computes a gradient ran out.
    fix: >-
      Give the solver enough steps for the backward pass too: the one passed to `linear_solve`, or the `linear_solver`
      of an Optimistix or Diffrax `ImplicitAdjoint`. `throw=False` covers only the forward solve.
    sign: The function runs by itself, and fails when differentiated.
    example: |
      import equinox as eqx
      import jax.numpy as jnp
      import lineax as lx

      d = jnp.arange(1.0, 9.0)
      operator = lx.MatrixLinearOperator(jnp.diag(d), lx.positive_semidefinite_tag)

      @eqx.filter_jit
      @eqx.filter_grad
      def gradient(b, limit):
          solver = lx.CG(1e-4, 1e-4, max_steps=limit)
          return lx.linear_solve(operator, b, solver, throw=False).value.sum()

      # before
      gradient(d, 3)

      # after
      assert jnp.allclose(gradient(d, 50), 1 / d, atol=1e-3)
  - cause: An implicit Diffrax solver was given an iterative linear solver with a low limit.
    fix: >-
      Raise `max_steps` on the `linear_solver` of its `root_finder`, or remove that argument. If you passed
      no iterative linear solver, the limit that was reached is that of `diffeqsolve`.
    sign: The error comes from `diffeqsolve` long before it has taken its own `max_steps`.
references:
  - https://github.com/patrick-kidger/lineax/issues/26
  - https://github.com/patrick-kidger/lineax/issues/126
tags: [solvers]
backgroundTag: solver-failed
