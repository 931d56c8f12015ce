id: "7697b27f59d2"
repo: patrick-kidger/lineax
slug: gmres-needs-a-square-operator
writtenBy: model
errorMessage: "`GMRES(..., normal=False)` may only be used for linear solves with square matrices."
errorClass: ValueError
documentation: >-
  `GMRES` feeds the operator's output back in as input, so the two must agree in pytree structure, shape and
  dtype. Equal sizes are not enough, and Lineax 0.1.1 has no `normal` argument to change.
triggerScenarios: >-
  A rectangular matrix, or a matrix-free operator whose output is laid out differently from its input.
solutions:
  - cause: The operator is rectangular.
    fix: >-
      Use `lineax.LSMR`, an iterative solver for least squares, which came with Lineax 0.1.0.
    sign: >-
      `operator.in_size()` and `operator.out_size()` differ.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      a = jnp.array([[1.0, 0.0], [1.0, 1.0], [1.0, 2.0]])
      b = jnp.array([1.0, 3.0, 5.0])

      # before
      lx.linear_solve(lx.MatrixLinearOperator(a), b, lx.GMRES(1e-6, 1e-6))

      # after
      sol = lx.linear_solve(lx.MatrixLinearOperator(a), b, lx.LSMR(1e-6, 1e-6))
      assert jnp.allclose(sol.value, jnp.array([1.0, 2.0]), atol=1e-3)
  - cause: The function returns another shape, container or dtype than it takes.
    fix: >-
      Return the same structure as the input, and lay out the right-hand side that way too. In an Optimistix
      root find, that means a residual shaped like `y`.
    sign: The sizes agree, but `operator.in_structure()` and `operator.out_structure()` do not.
    example: |
      import jax
      import jax.numpy as jnp
      import lineax as lx

      grid = jnp.ones((2, 2))
      structure = jax.eval_shape(lambda: grid)

      # before
      operator = lx.FunctionLinearOperator(lambda x: 2 * x.ravel(), structure)
      lx.linear_solve(operator, grid.ravel(), lx.GMRES(1e-5, 1e-5))

      # after
      operator = lx.FunctionLinearOperator(lambda x: 2 * x, structure)
      assert jnp.allclose(lx.linear_solve(operator, grid, lx.GMRES(1e-5, 1e-5)).value, 0.5)
tags: [solvers]
