id: solve-options-cannot-be-differentiated
repo: patrick-kidger/lineax
slug: solve-options-cannot-be-differentiated
writtenBy: model
errorMessage: "Unexpected tangent. `lineax.linear_solve(..., options=...)` cannot be autodifferentiated."
errorClass: RuntimeError
documentation: >-
  Something in `options` depends on the value being differentiated. Lineax differentiates the exact solution,
  which depends on neither the starting guess nor the preconditioner, and it refuses tangents for them.
triggerScenarios: >-
  `jax.grad` through a solve with a warm start, or with a preconditioner computed from the matrix.
solutions:
  - cause: >-
      `y0` or the preconditioner is computed from the parameters.
    fix: >-
      Apply `jax.lax.stop_gradient` to the arrays that they are built from. The gradient of a converged solve
      stays the same.
    example: |
      import jax
      import jax.numpy as jnp
      import lineax as lx

      def total(d, stop):
          jacobi = lx.DiagonalLinearOperator(1 / stop(d))
          operator = lx.MatrixLinearOperator(jnp.diag(d))
          options = {"preconditioner": jacobi}
          return lx.linear_solve(operator, jnp.ones(2), lx.GMRES(1e-5, 1e-5), options=options).value.sum()

      d = jnp.array([1.0, 2.0])

      # before
      jax.grad(total)(d, lambda x: x)

      # after
      assert jnp.allclose(jax.grad(total)(d, jax.lax.stop_gradient), -1 / d**2)
references:
  - https://github.com/patrick-kidger/lineax/issues/104
  - https://github.com/patrick-kidger/lineax/issues/127
tags: [solvers]
backgroundTag: not-differentiable
