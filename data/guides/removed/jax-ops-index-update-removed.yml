id: "e8a298b1d846"
repo: jax-ml/jax
slug: jax-ops-index-update-removed
writtenBy: model
errorMessage: "module 'jax.ops' has no attribute 'index_update'"
wordings:
  - "cannot import name 'index_update' from 'jax.ops'"
  - "module 'jax.ops' has no attribute 'index'"
  - "cannot import name 'index' from 'jax.ops'"
  - "module 'jax.ops' has no attribute 'index_add'"
  - "cannot import name 'index_add' from 'jax.ops'"
  - "module 'jax.ops' has no attribute 'index_mul'"
  - "cannot import name 'index_mul' from 'jax.ops'"
  - "module 'jax.ops' has no attribute 'index_min'"
  - "cannot import name 'index_min' from 'jax.ops'"
  - "module 'jax.ops' has no attribute 'index_max'"
  - "cannot import name 'index_max' from 'jax.ops'"
errorClass: AttributeError
documentation: >-
  The code uses `index_update`, one of its relatives or the `index` helper of `jax.ops`, all of
  which were removed in JAX 0.3.2. Every array has an `.at` property that does the same job with
  normal indexing syntax.
triggerScenarios: >-
  Code from before 2022. Sometimes the names are imported and never used, in which case deleting the
  import is enough.
solutions:
  - cause: The code updates an array with the old `jax.ops` functions.
    fix: >-
      Rewrite `index_update(x, index[i, :], y)` as `x.at[i, :].set(y)`, and assign the result, since
      `x` itself does not change. For `index_add`, `index_mul`, `index_min` and `index_max`, end
      with `.add`, `.multiply`, `.min` or `.max`. Where a slice is stored in a variable, build it
      with `jnp.s_[i, :]`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  grid = jnp.zeros((2, 2))

  # before
  grid = jax.ops.index_update(grid, jax.ops.index[0, :], 1.0)

  # after
  grid = grid.at[0, :].set(1.0)
  assert grid.tolist() == [[1.0, 1.0], [0.0, 0.0]]
references:
  - https://github.com/fatemeh-rastgar/PRIEST/issues/1
  - https://github.com/pehersto/ng/issues/2
tags: [deprecations, indexing]
backgroundTag: removed-api
