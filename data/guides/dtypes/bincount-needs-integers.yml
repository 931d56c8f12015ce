id: "9ac6c74702b8"
repo: jax-ml/jax
slug: bincount-needs-integers
writtenBy: model
errorMessage: "x argument to bincount must have an integer type; got {dtype}"
errorClass: TypeError
documentation: >-
  `jnp.bincount` uses each value as the position of a counter, so the values must have an integer or
  boolean dtype. Floats are refused even if they are whole.
triggerScenarios: >-
  Bin numbers come from `jnp.floor`, `jnp.round` or `//` on floats, all of which return floats. The
  values and the `weights` were swapped.
solutions:
  - >-
    Cast the bin numbers with `.astype(int)` after rounding them.
  - >-
    To count continuous values by interval, use `jnp.histogram`.
exampleFix: |
  import jax.numpy as jnp

  bins = jnp.floor(jnp.array([0.2, 1.7, 1.1]))

  # before
  jnp.bincount(bins)

  # after
  assert jnp.bincount(bins.astype(int)).tolist() == [1, 2]
tags: [numpy, dtypes]
backgroundTag: unsupported-dtype
