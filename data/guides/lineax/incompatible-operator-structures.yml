id: "6648688db546"
repo: patrick-kidger/lineax
slug: incompatible-operator-structures
writtenBy: model
errorMessage: "Incompatible linear operator structures"
errorClass: ValueError
documentation: >-
  A sum needs operators with the same input and output structures. In `a @ b`, the output of `b` must be the
  input of `a`. Dtypes count as well as shapes.
triggerScenarios: Forming normal equations, or adding an identity of the wrong size or dtype.
solutions:
  - cause: The operators' shapes or dtypes do not line up.
    fix: >-
      Print `in_structure()` and `out_structure()` of both, then transpose, reorder or cast until they agree.
      For a tall matrix, the Gram matrix of its columns is `operator.T @ operator`.
    example: |
      import jax.numpy as jnp
      import lineax as lx

      operator = lx.MatrixLinearOperator(jnp.ones((3, 2)))

      # before
      operator @ operator

      # after
      assert (operator.T @ operator).as_matrix().tolist() == [[3.0, 3.0], [3.0, 3.0]]
tags: [linalg]
backgroundTag: shape-mismatch
