id: linear-solver-class-not-instantiated
repo: patrick-kidger/lineax
slug: linear-solver-class-not-instantiated
writtenBy: model
errorMessage: "{solver}.init() missing 1 required positional argument: 'options'"
errorClass: TypeError
needsEvidence: true
documentation: >-
  Lineax called `init` on a solver class, so the operator landed in `self` and the last parameter stayed empty.
triggerScenarios: >-
  `solver=lineax.LU` or `linear_solver=lineax.QR`, without parentheses.
solutions:
  - cause: The linear solver was not constructed.
    fix: >-
      Add the parentheses: `lineax.LU()`. Iterative solvers also take `rtol` and `atol`.
    sign: The call that fails is in Lineax.
    when: {frames: lineax}
    example: |
      import jax.numpy as jnp
      import lineax as lx

      a = jnp.array([[2.0, 1.0], [1.0, 3.0]])
      b = jnp.array([3.0, 4.0])

      # before
      lx.linear_solve(lx.MatrixLinearOperator(a), b, lx.LU)

      # after
      assert jnp.allclose(lx.linear_solve(lx.MatrixLinearOperator(a), b, lx.LU()).value, 1.0)
tags: [solvers]
backgroundTag: wrong-argument-type
