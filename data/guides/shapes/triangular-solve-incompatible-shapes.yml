id: "b1ac109f3172"
repo: jax-ml/jax
slug: triangular-solve-incompatible-shapes
writtenBy: model
errorMessage: "Incompatible shapes for arguments to triangular_solve: {a_shape} and {b_shape}."
errorClass: ValueError
documentation: >-
  The right-hand side does not fit the triangular matrix; the message gives the matrix's shape
  first. `lax.linalg.triangular_solve` solves `x @ a = b` by default, which compares the last axis
  of `b`. With `left_side=True` it solves `a @ x = b` and compares the axis before that.
triggerScenarios: >-
  `left_side=True` was left out for an ordinary system. The right-hand sides are stored as rows and
  not as columns. A Cholesky factor was computed for another number of points.
solutions:
  - >-
    For `a @ x = b`, pass `left_side=True`, and give `b` as many rows as `a` has.
  - >-
    Use `jax.scipy.linalg.solve_triangular`, which solves `a @ x = b` as SciPy does.
exampleFix: |
  import jax
  import jax.numpy as jnp

  a = jnp.array([[2.0, 0.0], [1.0, 1.0]])
  b = jnp.array([[2.0], [3.0]])

  # before
  jax.lax.linalg.triangular_solve(a, b, lower=True)

  # after
  x = jax.lax.linalg.triangular_solve(a, b, lower=True, left_side=True)
  assert x.tolist() == [[1.0], [2.0]]
tags: [linalg, lax]
backgroundTag: shape-mismatch
