id: "3caa6c617438"
repo: patrick-kidger/lineax
slug: operator-is-a-raw-array
writtenBy: model
errorMessage: "`lineax.linear_solve(operator=...)` should be an `AbstractLinearOperator`, not a raw JAX array. If you are trying to pass a matrix then this should be passed as `lineax.MatrixLinearOperator(matrix)`."
errorClass: ValueError
documentation: >-
  `linear_solve` picks its method from an operator's type and tags, and a bare array has neither.
triggerScenarios: Replacing `jnp.linalg.solve(a, b)` with `lineax.linear_solve(a, b)`.
solutions:
  - cause: The matrix was not wrapped.
    fix: Pass `lineax.MatrixLinearOperator(a)`. The answer is in the result's `.value`.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      a = jnp.array([[2.0, 1.0], [1.0, 3.0]])
      b = jnp.array([3.0, 4.0])

      # before
      lx.linear_solve(a, b)

      # after
      assert jnp.allclose(lx.linear_solve(lx.MatrixLinearOperator(a), b).value, 1.0)
tags: [solvers]
