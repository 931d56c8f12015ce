id: "09cd79aa26e4"
repo: patrick-kidger/lineax
slug: operator-plus-an-array
writtenBy: model
errorMessage: "Can only add AbstractLinearOperators together."
errorClass: ValueError
documentation: >-
  Both sides of `+` or `-` must be operators. Lineax does not convert a number or an array for you.
triggerScenarios: Adding jitter or a ridge term, as in `operator + 1e-6 * jnp.eye(n)`.
solutions:
  - cause: A number or an array was added to an operator.
    fix: >-
      For a shift of the diagonal, add `shift * lineax.IdentityLinearOperator(operator.in_structure())`. Wrap
      any other matrix in `lineax.MatrixLinearOperator`.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      operator = lx.MatrixLinearOperator(jnp.ones((2, 2)))

      # before
      operator + 0.5 * jnp.eye(2)

      # after
      shifted = operator + 0.5 * lx.IdentityLinearOperator(operator.in_structure())
      assert shifted.as_matrix().tolist() == [[1.5, 1.0], [1.0, 1.5]]
tags: [linalg]
backgroundTag: wrong-argument-type
