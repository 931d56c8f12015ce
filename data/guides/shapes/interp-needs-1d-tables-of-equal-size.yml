id: "2f73e82fffc6"
repo: jax-ml/jax
slug: interp-needs-1d-tables-of-equal-size
writtenBy: model
errorMessage: "xp and fp must be one-dimensional arrays of equal size"
errorClass: ValueError
documentation: >-
  `jnp.interp(x, xp, fp)` looks `x` up in a table with positions `xp` and values `fp`. Those two
  must be vectors of the same length; only the query `x` may have any shape.
triggerScenarios: >-
  `fp` has several columns, as for a trajectory of vectors. The arguments are in the order `xp, fp,
  x`. `xp` holds bin edges and is one longer than `fp`.
solutions:
  - >-
    For several columns, map over them with `jax.vmap(jnp.interp, in_axes=(None, None, 1),
    out_axes=-1)`.
  - >-
    Pass the query first, and give exactly one position for each value, for example the centres of
    the bins.
  - >-
    For a grid with several axes, use `jax.scipy.interpolate.RegularGridInterpolator`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  times = jnp.array([0.0, 1.0])
  path = jnp.array([[0.0, 10.0], [2.0, 20.0]])

  # before
  jnp.interp(0.5, times, path)

  # after
  interp_columns = jax.vmap(jnp.interp, in_axes=(None, None, 1), out_axes=-1)
  assert interp_columns(0.5, times, path).tolist() == [1.0, 15.0]
tags: [numpy]
backgroundTag: shape-mismatch
