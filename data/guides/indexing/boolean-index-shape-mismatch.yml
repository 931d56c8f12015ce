id: "8b8fa5e62155"
repo: jax-ml/jax
slug: boolean-index-shape-mismatch
writtenBy: model
errorMessage: "boolean index did not match shape of indexed array in index {position}: got {shape}, expected {expected}"
errorClass: IndexError
compare: shapes
symptoms:
  - mask has a different length than the array
  - filtering rows with a column of booleans fails
  - true/false mask does not broadcast when selecting elements
documentation: >-
  A boolean mask needs one entry for each position on the axes it covers, and masks are not
  broadcast. `got` is the mask's shape and `expected` is the shape of those axes. A mask on its own
  applies to the leading axes.
triggerScenarios: >-
  A mask over columns applied to rows. A mask of shape `(n, 1)`. A mask computed before the array
  was filtered or shortened.
solutions:
  - cause: The mask describes another axis, or the array before it was filtered.
    fix: >-
      Put the mask on its own axis, as in `x[:, mask]` for columns. If the array was shortened after
      the mask was made, compute the mask again.
    sign: The two shapes have different lengths in the same position.
    example: |
      import jax.numpy as jnp

      data = jnp.array([[1, 0, 3], [4, 0, 6]])
      used = data.sum(axis=0) > 0

      # before
      kept = data[used]

      # after
      kept = data[:, used]
      assert kept.tolist() == [[1, 3], [4, 6]]
  - cause: The mask is a column of shape `(n, 1)`.
    fix: >-
      Drop its last axis: `x[mask[:, 0]]`.
    sign: The shape after "got" ends in 1.
    when: {text: ", 1), expected"}
    example: |
      import jax.numpy as jnp

      x = jnp.array([[1, 2], [3, 4]])
      labels = jnp.array([[0], [1]])

      # before
      rows = x[labels == 1]

      # after
      rows = x[labels[:, 0] == 1]
      assert rows.tolist() == [[3, 4]]
tags: [indexing]
backgroundTag: shape-mismatch
