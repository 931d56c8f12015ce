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
  - cause: The leading axes of the operands differ in size or order.
    fix: >-
      Name the axes with `jnp.einsum`, such as `"bqhd,bkhd->bhqk"` for attention scores. For fewer
      key heads than query heads, repeat them with `jnp.repeat`. For every pair of matrices from two
      stacks, write `a[:, None] @ b[None]`.
    sign: The shapes differ before their last two axes.
    when: {whose: reader, unless: {source: ['*.T', '*.transpose()']}}
    example: |
      import jax.numpy as jnp

      q, k = jnp.ones((1, 3, 2, 4)), jnp.ones((1, 5, 2, 4))  # (batch, length, heads, size)

      # before
      scores = q @ k.mT

      # after
      scores = jnp.einsum("bqhd,bkhd->bhqk", q, k)
      assert scores[0, 0].tolist() == [[4.0] * 5] * 3
  - cause: >-
      `.T` was applied to a stack of matrices, and reversed all its axes.
    fix: Use `.mT`, which swaps only the last two.
    sign: The failing line transposes without naming axes.
    when: {source: ['*.T', '*.transpose()']}
    example: |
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
