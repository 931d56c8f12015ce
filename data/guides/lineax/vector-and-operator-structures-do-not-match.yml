id: "107e55ea680a"
repo: patrick-kidger/lineax
slug: vector-and-operator-structures-do-not-match
writtenBy: model
errorMessage: "Vector and operator structures do not match. Got a vector with structure {vector_struct} and an operator with out-structure {operator_out_structure}"
errorClass: ValueError
documentation: >-
  The right-hand side must have exactly the pytree structure, shapes and dtypes of the operator's output.
  `linear_solve` neither broadcasts nor promotes dtypes.
triggerScenarios: >-
  Code ported from `jnp.linalg.solve`, which accepts mixed dtypes and a matrix of right-hand sides.
solutions:
  - cause: The right-hand side is a column or a matrix.
    fix: >-
      Solve for each column with `jax.vmap(solve, in_axes=1, out_axes=1)`, or flatten a single column with
      `b[:, 0]`. Each vector needs one entry for each row of the matrix.
    sign: The two shapes in the message differ.
    example: |
      import jax
      import jax.numpy as jnp
      import lineax as lx

      a = jnp.array([[2.0, 1.0], [1.0, 3.0]])
      b = jnp.arange(6.0).reshape(2, 3)
      solve = lambda v: lx.linear_solve(lx.MatrixLinearOperator(a), v).value

      # before
      solve(b)

      # after
      assert jnp.allclose(a @ jax.vmap(solve, in_axes=1, out_axes=1)(b), b, atol=1e-5)
  - cause: The dtypes differ.
    fix: >-
      Cast both sides to `jnp.result_type(a, b)`. Casting a complex vector down to the matrix's real dtype
      would drop its imaginary part.
    sign: The message shows two dtypes.
    when:
      - {value: vector_struct, holds: float32, unless: {value: operator_out_structure, holds: float32}}
      - {value: vector_struct, holds: float64, unless: {value: operator_out_structure, holds: float64}}
      - {value: vector_struct, holds: complex64, unless: {value: operator_out_structure, holds: complex64}}
      - {value: vector_struct, holds: complex128, unless: {value: operator_out_structure, holds: complex128}}
    example: |
      import jax.numpy as jnp
      import lineax as lx

      a = jnp.array([[2.0, 1.0], [1.0, 3.0]])
      b = jnp.array([3.0, 4.0])
      b = 1j * b

      # before
      lx.linear_solve(lx.MatrixLinearOperator(a), b)

      # after
      dtype = jnp.result_type(a, b)
      assert jnp.allclose(lx.linear_solve(lx.MatrixLinearOperator(a.astype(dtype)), b.astype(dtype)).value, 1j)
  - cause: The right-hand side is a Python list, which counts as a pytree of scalars.
    fix: Convert it with `jnp.asarray(b)`.
    sign: The vector is shown as a list of entries with `shape=()`.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      operator = lx.MatrixLinearOperator(2 * jnp.eye(2))

      # before
      lx.linear_solve(operator, [2.0, 4.0])

      # after
      assert lx.linear_solve(operator, jnp.asarray([2.0, 4.0])).value.tolist() == [1.0, 2.0]
  - cause: >-
      `FunctionLinearOperator` was given a shape as its input structure.
    fix: >-
      Pass `jax.ShapeDtypeStruct(shape, dtype)` or `jax.eval_shape(lambda: x)`. A plain tuple is read as a
      pytree of numbers.
    sign: The operator's structure is a tuple of entries with `shape=()`.
    example: |
      import jax
      import jax.numpy as jnp
      import lineax as lx

      b = jnp.array([2.0, 4.0])
      double = lambda x: jax.tree.map(lambda v: 2 * v, x)

      # before
      lx.linear_solve(lx.FunctionLinearOperator(double, b.shape), b)

      # after
      operator = lx.FunctionLinearOperator(double, jax.eval_shape(lambda: b))
      assert lx.linear_solve(operator, b).value.tolist() == [1.0, 2.0]
references:
  - https://github.com/patrick-kidger/lineax/issues/148
tags: [solvers]
backgroundTag: shape-mismatch
