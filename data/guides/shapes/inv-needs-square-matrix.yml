id: "6b09ba65c8b5"
repo: jax-ml/jax
slug: inv-needs-square-matrix
writtenBy: model
errorMessage: "Argument to inv must have shape [..., n, n], got {shape}."
errorClass: ValueError
documentation: >-
  Only a square matrix has an inverse. `jnp.linalg.inv` reads the last two axes as the matrix and
  any before them as a batch, so it needs at least two axes and the last two must be equal.
triggerScenarios: >-
  Inverting a rectangular design matrix or Jacobian. A variance that is a scalar or a vector. A
  stack of matrices with the batch axis last.
solutions:
  - >-
    For a rectangular system, use `jnp.linalg.lstsq(a, b)`, or `jnp.linalg.pinv(a)` if you need the
    matrix itself. Both give the least-squares answer, which need not be exact.
  - >-
    For a scalar or the diagonal of a diagonal matrix, take `1 / x`.
  - >-
    If the batch axis is last, bring it to the front with `jnp.moveaxis(a, -1, 0)`.
exampleFix: |
  import jax.numpy as jnp

  design = jnp.array([[1.0, 0.0], [1.0, 1.0], [1.0, 2.0]])
  y = jnp.array([1.0, 3.0, 5.0])

  # before
  coefficients = jnp.linalg.inv(design) @ y

  # after
  coefficients = jnp.linalg.lstsq(design, y)[0]
  assert jnp.allclose(coefficients, jnp.array([1.0, 2.0]), atol=1e-4)
tags: [linalg]
backgroundTag: shape-mismatch
