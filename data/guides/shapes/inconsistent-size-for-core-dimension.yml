id: "2786afd854b8"
repo: jax-ml/jax
slug: inconsistent-size-for-core-dimension
writtenBy: model
errorMessage: "inconsistent size for core dimension {dim}: {size} vs {other_size} {context}"
errorClass: ValueError
documentation: >-
  A function built with `jnp.vectorize` has a signature whose letters name the trailing axes of its
  arguments, and one letter got two sizes. You may never have called `jnp.vectorize`:
  `jnp.linalg.solve` and several solvers in `jax.scipy.linalg` use it. The signature is at the end
  of the message; `(m,m),(m)->(m)` means a square matrix and a vector of the same length.
triggerScenarios: >-
  Right-hand sides stored as rows when the solver wants columns. A matrix that is not square. A
  batch axis placed last.
solutions:
  - >-
    Put the axes where the signature expects them. For a solve with right-hand sides in rows, write
    `jnp.linalg.solve(a, b.T).T`.
  - >-
    If the matrix is rectangular, use `jnp.linalg.lstsq`.
  - >-
    In a signature of your own, use different letters for sizes that may differ.
exampleFix: |
  import jax.numpy as jnp

  a = jnp.diag(jnp.array([2.0, 4.0]))
  rows = jnp.ones((5, 2))  # five right-hand sides

  # before
  x = jnp.linalg.solve(a, rows)

  # after
  x = jnp.linalg.solve(a, rows.T).T
  assert x.tolist() == [[0.5, 0.25]] * 5
tags: [linalg, numpy]
backgroundTag: shape-mismatch
