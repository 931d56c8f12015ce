id: "8b3b7d623e39"
repo: patrick-kidger/lineax
slug: matrix-operator-must-be-two-dimensional
writtenBy: model
errorMessage: "`MatrixLinearOperator(matrix=...)` should be 2-dimensional."
errorClass: ValueError
documentation: >-
  A `MatrixLinearOperator` holds a single matrix. It has no batch axes, and does not read a vector as a diagonal.
triggerScenarios: A stack of matrices of shape `(batch, n, n)`, as `jnp.linalg.solve` would take.
solutions:
  - cause: The array is a batch of matrices.
    fix: >-
      Build the operator inside a function that solves one system, and apply `jax.vmap` to that function.
    sign: It has three or more axes.
    example: |
      import jax
      import jax.numpy as jnp
      import lineax as lx

      a = jnp.stack([jnp.eye(2), 2 * jnp.eye(2)])
      b = jnp.ones((2, 2))
      solve = lambda a, b: lx.linear_solve(lx.MatrixLinearOperator(a), b).value

      # before
      solve(a, b)

      # after
      assert jax.vmap(solve)(a, b).tolist() == [[1.0, 1.0], [0.5, 0.5]]
  - cause: The array holds only the diagonal.
    fix: Use `lineax.DiagonalLinearOperator(d)`.
    sign: It has one axis.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      d = jnp.array([2.0, 4.0])

      # before
      lx.MatrixLinearOperator(d)

      # after
      assert lx.linear_solve(lx.DiagonalLinearOperator(d), jnp.ones(2)).value.tolist() == [0.5, 0.25]
tags: [linalg]
