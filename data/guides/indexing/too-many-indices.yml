id: "97bc3115f80b"
repo: jax-ml/jax
slug: too-many-indices
writtenBy: model
errorMessage: "Too many indices: array is {ndim}-dimensional, but {count} were indexed"
wordings:
  - "Too many indices: {ndim}-dimensional array indexed with {count} regular {indices}."
  - "Too many indices for array: {count} non-None/Ellipsis indices for dim {ndim}."
  - "Too many indices for array: array has ndim of {ndim}, but was indexed with {count} non-None/Ellipsis indices."
  - "too many boolean indices at index {dim_number}: got mask of shape {i_shape}, but only {expected_shape} dimensions remain."
errorClass: IndexError
documentation: >-
  The index addresses more axes than the array has. Every integer, `:` and index array uses one
  axis, a boolean mask uses as many as it has itself, and `None` and `...` use none. A 0-dimensional
  array is a scalar and cannot take even `[0]`.
triggerScenarios: >-
  Batch-style indexing like `x[:, 0]` on one example, or under `jax.vmap`. `[0]` on a result that is
  already a scalar. An axis removed by `squeeze()`. A 2D mask followed by another index.
commonSituations: >-
  Taking `x[0]` of every leaf to undo replication across devices, on state that was never
  replicated.
solutions:
  - >-
    Index from the end with `x[..., 0]`, which works with or without leading batch axes.
  - >-
    If the array is 0-dimensional, drop the index and use the value itself, or `x.item()` for a
    Python number.
  - >-
    If a function expects a batch, pass `x[None]` for a single example.
exampleFix: |
  import jax
  import jax.numpy as jnp

  points = jnp.array([[1.0, 2.0], [3.0, 4.0]])

  # before
  areas = jax.vmap(lambda p: p[:, 0] * p[:, 1])(points)

  # after
  areas = jax.vmap(lambda p: p[..., 0] * p[..., 1])(points)
  assert areas.tolist() == [2.0, 12.0]
references:
  - https://github.com/jax-ml/jax/pull/22797
  - https://github.com/jax-ml/jax/issues/22798
tags: [indexing]
backgroundTag: wrong-rank
