id: "cdf13f71eee6"
repo: jax-ml/jax
slug: axis-out-of-bounds
writtenBy: model
errorMessage: "axis {axis} is out of bounds for array of dimension {ndim}"
errorClass: ValueError
documentation: >-
  The array has fewer axes than the `axis` argument assumes. "Dimension" here is the number of axes:
  an array of dimension 2 has axes 0 and 1, or -2 and -1, and one of dimension 0 is a scalar with
  none. For `jnp.stack` and `jnp.expand_dims` the count includes the new axis.
triggerScenarios: >-
  Code written for a batch called on one example, or under `jax.vmap`, where the mapped axis is
  hidden. An earlier reduction, integer index or `squeeze()` that removed the axis. `argmax(axis=1)`
  on labels that are already integers.
solutions:
  - >-
    Count from the end, as in `axis=-1`, so that the code works with and without a batch axis.
  - >-
    If the function needs a batch, pass a single example as `x[None]`.
  - >-
    If the axis was lost earlier, keep it with `keepdims=True`, or name the axis in `squeeze` so
    that a batch of one survives.
exampleFix: |
  import jax
  import jax.numpy as jnp

  batch = jnp.array([[1.0, 3.0], [2.0, 2.0]])

  # before
  shares = jax.vmap(lambda row: row / row.sum(axis=1, keepdims=True))(batch)

  # after
  shares = jax.vmap(lambda row: row / row.sum(axis=-1, keepdims=True))(batch)
  assert shares.tolist() == [[0.25, 0.75], [0.5, 0.5]]
tags: [numpy, vmap]
backgroundTag: invalid-axis
