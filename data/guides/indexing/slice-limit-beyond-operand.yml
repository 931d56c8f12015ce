id: "82d0cb77e9c8"
repo: jax-ml/jax
slug: slice-limit-beyond-operand
writtenBy: model
errorMessage: "slice limit_indices must be less than or equal to operand shape, got limit_indices {limits} for operand shape {shape}."
errorClass: TypeError
documentation: >-
  `lax.slice` and `lax.slice_in_dim` do not shorten a slice that runs past the end of the array, as
  Python's slice syntax does. One entry of `limit_indices`, the exclusive end positions, exceeds the
  size of its axis.
triggerScenarios: >-
  The last chunk of an array that does not divide evenly. An end position meant for another axis or
  for a longer input.
solutions:
  - >-
    Use ordinary slicing, `x[start:stop]`, which stops at the end of the array.
  - >-
    If all chunks must be the same length, pad the array to a multiple of that length with
    `jnp.pad`.
exampleFix: |
  import jax.numpy as jnp
  from jax import lax

  data = jnp.arange(5)

  # before
  chunks = [lax.slice_in_dim(data, i, i + 3) for i in (0, 3)]

  # after
  chunks = [data[i : i + 3] for i in (0, 3)]
  assert [c.tolist() for c in chunks] == [[0, 1, 2], [3, 4]]
tags: [indexing, lax]
backgroundTag: invalid-index
