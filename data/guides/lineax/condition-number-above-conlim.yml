id: "7cb81ce032e8"
repo: patrick-kidger/lineax
slug: condition-number-above-conlim
writtenBy: model
errorMessage: "Condition number of A seems to be larger than `conlim`."
errorClass: EquinoxRuntimeError
documentation: >-
  `LSMR` estimates the matrix's condition number as it iterates, and stops once that passes `conlim`, `1e8`
  by default. Beyond such a limit, small errors in the data can dominate the answer.
triggerScenarios: >-
  A least-squares fit whose columns are in very different units, or are nearly dependent.
solutions:
  - cause: The columns differ greatly in scale.
    fix: >-
      Divide each column by its norm, solve, and divide the solution by the same norms. If columns are nearly
      dependent, scaling does not help: remove one or regularise. A higher `conlim` only removes the guard.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      a = jnp.diag(jnp.array([1.0, 1e-3, 1e-5]))
      solver = lx.LSMR(1e-6, 1e-6, conlim=10.0)

      # before
      lx.linear_solve(lx.MatrixLinearOperator(a), jnp.ones(3), solver)

      # after
      norms = jnp.linalg.norm(a, axis=0)
      x = lx.linear_solve(lx.MatrixLinearOperator(a / norms), jnp.ones(3), solver).value / norms
      assert jnp.allclose(x, jnp.array([1.0, 1e3, 1e5]), rtol=1e-4)
tags: [solvers]
backgroundTag: solver-failed
