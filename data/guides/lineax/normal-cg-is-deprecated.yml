id: "096980fbcd9b"
repo: patrick-kidger/lineax
slug: normal-cg-is-deprecated
writtenBy: model
errorMessage: "`NormalCG(...)` is deprecated in favour of `lx.Normal(lx.CG(...))`. This will be removed in some future version of Lineax."
errorClass: DeprecationWarning
documentation: >-
  Since Lineax 0.1.0, `Normal` applies any inner solver to the normal equations. `NormalCG` remains as a function
  that warns and returns that combination.
triggerScenarios: Code written for Lineax 0.0.8 or earlier.
solutions:
  - cause: The code calls `NormalCG`.
    fix: >-
      Write `lineax.Normal(lineax.CG(rtol, atol))`, with all arguments on the inner solver. The results are
      identical.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      a = jnp.array([[1.0, 0.0], [1.0, 1.0], [1.0, 2.0]])
      b = jnp.array([1.0, 3.0, 5.0])

      # before
      solver = lx.NormalCG(rtol=1e-5, atol=1e-5)

      # after
      solver = lx.Normal(lx.CG(rtol=1e-5, atol=1e-5))
      assert jnp.allclose(lx.linear_solve(lx.MatrixLinearOperator(a), b, solver).value, jnp.array([1.0, 2.0]), atol=1e-3)
tags: [deprecations]
