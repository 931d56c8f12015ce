id: empty-ellipsis-between-index-arrays-transposes
repo: jax-ml/jax
slug: empty-ellipsis-between-index-arrays-transposes
writtenBy: model
title: Indexing with x[:, i, ..., j] orders the axes differently from NumPy when the ellipsis is empty
package: jax
since: 0.2.4
fixedIn: 0.4.36
documentation: >-
  An ellipsis between two index arrays separates them, so NumPy puts their axis first even when the ellipsis stands
  for no axes. JAX left that axis in place, which transposed the result.
workaround: >-
  Index without the empty ellipsis, and move the indexed axis to the front with `jnp.moveaxis`.
reproduction: |
  import jax.numpy as jnp
  import numpy as np

  cube, rows, columns = np.arange(8).reshape(2, 2, 2), np.array([0, 1]), np.array([1, 1])
  ours, theirs = jnp.asarray(cube)[:, rows, ..., columns], cube[:, rows, ..., columns]
  assert ours.tolist() == theirs.tolist(), f"{ours.tolist()}, not {theirs.tolist()}"
references:
  - https://github.com/jax-ml/jax/issues/25109
tags: [indexing]
backgroundTag: known-bug
