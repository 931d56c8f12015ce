id: "c4426b953116"
repo: jax-ml/jax
slug: meshgrid-arguments-must-be-1d
writtenBy: model
errorMessage: "Arguments to jax.numpy.meshgrid must be 1D, got shapes {args}"
errorClass: ValueError
documentation: >-
  Each argument of `jnp.meshgrid` gives the coordinates along one axis of the grid and must be a
  vector. NumPy flattens other shapes for you, and JAX does not.
triggerScenarios: >-
  Coordinates are stored as columns of shape `(n, 1)`. One coordinate is a scalar. Several vectors
  are passed as one stacked array.
solutions:
  - >-
    Apply `jnp.ravel` to each argument. It also turns a scalar into a vector of one element.
  - >-
    If the rows of one array are the coordinates, unpack it: `jnp.meshgrid(*axes)`.
exampleFix: |
  import jax.numpy as jnp

  xs = jnp.array([[0.0], [1.0], [2.0]])
  ys = jnp.array([5.0, 6.0])

  # before
  jnp.meshgrid(xs, ys)

  # after
  grid_x, grid_y = jnp.meshgrid(jnp.ravel(xs), ys)
  assert grid_x.tolist() == [[0, 1, 2], [0, 1, 2]]
tags: [numpy]
backgroundTag: wrong-rank
