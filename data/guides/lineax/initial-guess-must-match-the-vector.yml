id: "1138245d7113"
repo: patrick-kidger/lineax
slug: initial-guess-must-match-the-vector
writtenBy: model
errorMessage: "`y0` must have the same structure, shape, and dtype as `vector`"
errorClass: ValueError
documentation: >-
  The starting guess in `options["y0"]` is compared with the right-hand side, and is neither broadcast nor
  cast.
triggerScenarios: A scalar or integer guess, or a warm start from the whole previous `Solution`.
solutions:
  - cause: The guess has another shape, dtype or container.
    fix: Start from `jnp.zeros_like(b)`, or from the `.value` of an earlier solution.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      a = jnp.array([[2.0, 1.0], [1.0, 3.0]])
      b = jnp.array([3.0, 4.0])
      operator, solver = lx.MatrixLinearOperator(a), lx.GMRES(1e-5, 1e-5)

      # before
      lx.linear_solve(operator, b, solver, options={"y0": jnp.array([0, 0])})

      # after
      assert jnp.allclose(lx.linear_solve(operator, b, solver, options={"y0": jnp.zeros_like(b)}).value, 1.0)
tags: [solvers]
