id: "8b8fa5e62155"
repo: jax-ml/jax
slug: boolean-index-shape-mismatch
writtenBy: model
errorMessage: "boolean index did not match shape of indexed array in index {position}: got {shape}, expected {expected}"
errorClass: IndexError
documentation: >-
  A boolean mask needs one entry for each position on the axes it covers, and masks are not
  broadcast. `got` is the mask's shape and `expected` is the shape of those axes. A mask on its own
  applies to the leading axes.
triggerScenarios: >-
  A mask over columns applied to rows. A mask of shape `(n, 1)`. A mask computed before the array
  was filtered or shortened.
solutions:
  - >-
    Put the mask on the axis it describes: `x[:, mask]` for columns.
  - >-
    Remove a stray size-1 axis with `mask[:, 0]`.
  - >-
    Compute the mask from the array as it is now, or apply the same earlier filter to both.
exampleFix: |
  import jax.numpy as jnp

  data = jnp.array([[1, 0, 3], [4, 0, 6]])
  used = data.sum(axis=0) > 0

  # before
  kept = data[used]

  # after
  kept = data[:, used]
  assert kept.tolist() == [[1, 3], [4, 6]]
tags: [indexing]
backgroundTag: shape-mismatch
