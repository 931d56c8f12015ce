id: "3360ea66d2bb"
repo: patrick-kidger/lineax
slug: operator-times-an-array
writtenBy: model
errorMessage: "Can only multiply AbstractLinearOperators by scalars."
errorClass: ValueError
documentation: >-
  `*` scales a whole operator by one number, of shape `()`. There is no elementwise product, because an operator
  need not store its entries.
triggerScenarios: >-
  Weighting the rows of an operator, or writing `operator * x` for a matrix-vector product.
solutions:
  - cause: The factor is an array with at least one axis.
    fix: >-
      Scale rows with `lineax.DiagonalLinearOperator(w) @ operator`, and columns with the reverse order. If
      you meant to apply the operator, call its `mv` method.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      operator = lx.MatrixLinearOperator(jnp.ones((2, 2)))
      w = jnp.array([2.0, 3.0])

      # before
      operator * w

      # after
      assert (lx.DiagonalLinearOperator(w) @ operator).as_matrix().tolist() == [[2.0, 2.0], [3.0, 3.0]]
tags: [linalg]
backgroundTag: wrong-argument-type
