id: "2492619adab5"
repo: jax-ml/jax
slug: index-out-of-bounds-for-axis
writtenBy: model
errorMessage: "index {index} is out of bounds for axis {axis} with size {axis_size}"
errorClass: IndexError
documentation: >-
  An index is outside the range from `-size` to `size - 1`. In JAX this check belongs to
  `lax.index_in_dim`; ordinary `x[i]` on a JAX array clamps the index silently. NumPy uses the same
  words, so if the failing line is plain indexing, the array is probably a NumPy one.
triggerScenarios: >-
  The length of an axis is used as its last index. The wrong axis is indexed; `lax.index_in_dim`
  defaults to axis 0. A loop runs over the size of a different array.
solutions:
  - >-
    Take the index range from the axis that you index, and use `-1` for its last element.
  - >-
    If reading past the end is intended, use `jnp.asarray(x).at[i].get(mode="fill", fill_value=0)`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  x = jnp.array([10, 20, 30])

  # before
  jax.lax.index_in_dim(x, len(x), keepdims=False)

  # after
  assert jax.lax.index_in_dim(x, -1, keepdims=False) == 30
tags: [indexing, lax]
backgroundTag: invalid-index
