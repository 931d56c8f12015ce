id: "49980c62a66b"
repo: jax-ml/jax
slug: matmul-incompatible-batch-shapes
writtenBy: model
errorMessage: "Incompatible types for matmul arguments: {a} and {b}"
wordings:
  - "Incompatible shapes for matmul arguments: {a} and {b}"
errorClass: ValueError
documentation: >-
  `@` multiplies the last two axes of each operand and treats all axes before them as a batch. Those
  leading axes, lined up from the right, must be equal or 1, and here they are not. The dtypes
  printed by newer releases are not the problem.
triggerScenarios: >-
  Using `.T` on a stack of matrices, which reverses all its axes. Batch and head axes in different
  orders in the two operands. Two different batch sizes.
solutions:
  - >-
    Transpose a stack of matrices with `.mT`, which swaps only the last two axes.
  - >-
    If the leading axes are in different orders, spell the product out with `jnp.einsum`.
  - >-
    To multiply every matrix of one stack with every matrix of the other, write `a[:, None] @
    b[None]`.
exampleFix: |
  import jax.numpy as jnp

  queries = jnp.ones((2, 5, 3))
  keys = jnp.ones((2, 5, 3))

  # before
  scores = queries @ keys.T

  # after
  scores = queries @ keys.mT
  assert scores.shape == (2, 5, 5) and scores[0, 0, 0] == 3
tags: [numpy]
backgroundTag: shape-mismatch
