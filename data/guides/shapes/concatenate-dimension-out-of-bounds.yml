id: "b1a6a3fb88da"
repo: jax-ml/jax
slug: concatenate-dimension-out-of-bounds
writtenBy: model
errorMessage: "concatenate dimension out of bounds: dimension {dimension} for shapes {operands}."
errorClass: TypeError
documentation: >-
  `lax.concatenate` joins along an existing axis, numbered from 0. It does not count from the end,
  so `-1` is out of bounds whatever the shapes are.
triggerScenarios: >-
  A negative axis is carried over from NumPy code. Vectors are joined along axis 1, which they do
  not have.
solutions:
  - >-
    Use `jnp.concatenate`, which accepts negative axes, or pass `x.ndim - 1` for the last one.
  - >-
    To make vectors the columns of a matrix, use `jnp.stack(arrays, axis=1)`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  a, b = jnp.zeros((2, 3)), jnp.ones((2, 1))

  # before
  jax.lax.concatenate([a, b], -1)

  # after
  assert jnp.concatenate([a, b], axis=-1).shape == (2, 4)
tags: [lax]
backgroundTag: invalid-axis
