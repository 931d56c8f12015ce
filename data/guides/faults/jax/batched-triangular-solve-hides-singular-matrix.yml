id: batched-triangular-solve-hides-singular-matrix
repo: jax-ml/jax
slug: batched-triangular-solve-hides-singular-matrix
writtenBy: model
title: solve_triangular returns finite nonsense for a batch of singular matrices
package: jax
since: 0.4.30
fixedIn: 0.4.31
documentation: >-
  For a batch of matrices, as under `vmap`, XLA masked the zeros on the diagonal before it inverted them. A singular
  system gave ordinary-looking numbers, where a single solve gives infinities or NaN.
workaround: >-
  Test the diagonal of each triangular matrix for zeros yourself, and discard those solutions.
reproduction: |
  import jax
  import jax.numpy as jnp
  from jax.scipy.linalg import solve_triangular

  matrices = jnp.array([[[2.0, 3.0], [0.0, 4.0]], [[2.0, 3.0], [0.0, 0.0]]])
  solutions = jax.vmap(solve_triangular)(matrices, jnp.full((2, 2), 8.0))
  assert not jnp.isfinite(solutions[1]).all(), f"a singular system was solved as {solutions[1]}"
references:
  - https://github.com/jax-ml/jax/issues/3589
  - https://github.com/jax-ml/jax/issues/15429
tags: [linalg]
backgroundTag: known-bug
