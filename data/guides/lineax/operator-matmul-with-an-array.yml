id: "38f04b145c0d"
repo: patrick-kidger/lineax
slug: operator-matmul-with-an-array
writtenBy: model
errorMessage: "Can only compose AbstractLinearOperators together."
errorClass: ValueError
documentation: >-
  On a Lineax operator, `@` composes two operators into a third. It does not apply one to a vector.
triggerScenarios: Checking a solution with `operator @ x`.
solutions:
  - cause: The right side of `@` is an array.
    fix: >-
      Call `operator.mv(x)` for a matrix-vector product. To multiply by a matrix, wrap that in `lineax.MatrixLinearOperator`
      first.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      a = jnp.array([[2.0, 1.0], [1.0, 3.0]])
      b = jnp.array([3.0, 4.0])
      operator = lx.MatrixLinearOperator(a)

      # before
      operator @ b

      # after
      assert operator.mv(b).tolist() == [10.0, 15.0]
tags: [linalg]
backgroundTag: wrong-argument-type
