id: "a62f4c533bde"
repo: patrick-kidger/lineax
slug: triangular-solver-needs-a-tag
writtenBy: model
errorMessage: "`Triangular` may only be used for linear solves with triangular matrices"
errorClass: ValueError
documentation: >-
  `Triangular` learns from a tag whether to substitute forwards or backwards. Without one it cannot tell which
  half of the matrix to read.
triggerScenarios: Solving with a Cholesky or QR factor that was wrapped without a tag.
solutions:
  - cause: The operator has no triangular tag.
    fix: >-
      Add `lineax.lower_triangular_tag` or `lineax.upper_triangular_tag`, whichever is true. The other half
      is ignored, so the wrong tag silently solves another system.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      a = jnp.array([[2.0, 0.0], [1.0, 3.0]])
      b = jnp.array([2.0, 4.0])

      # before
      lx.linear_solve(lx.MatrixLinearOperator(a), b, lx.Triangular())

      # after
      operator = lx.MatrixLinearOperator(a, lx.lower_triangular_tag)
      assert jnp.allclose(lx.linear_solve(operator, b, lx.Triangular()).value, 1.0)
tags: [solvers]
backgroundTag: wrong-argument-type
