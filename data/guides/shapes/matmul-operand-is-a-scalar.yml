id: "5f6c190114d8"
repo: jax-ml/jax
slug: matmul-operand-is-a-scalar
writtenBy: model
errorMessage: "matmul input operand {i} must have ndim at least 1, but it has ndim {ndim}"
errorClass: ValueError
documentation: >-
  One side of `@` or `jnp.matmul` is a scalar, which has no axis to sum over. Operand 0 is the left
  side and operand 1 the right.
triggerScenarios: >-
  Scaling with `@`. A chain like `v @ v @ m`, whose first product is already a scalar. `jax.vmap`
  over a vector, which hands the function one number at a time.
solutions:
  - >-
    Multiply by a scalar with `*`.
  - >-
    If the value should be a vector with one feature, keep that axis: map over `x[:, None]`, or call
    `jnp.atleast_1d` on it.
exampleFix: |
  import jax.numpy as jnp

  v = jnp.array([1.0, 2.0])
  matrix = jnp.eye(2)

  # before
  scaled = v @ v @ matrix

  # after
  scaled = (v @ v) * matrix
  assert scaled.tolist() == [[5.0, 0.0], [0.0, 5.0]]
tags: [numpy]
backgroundTag: wrong-rank
