id: "a6c7717d0d04"
repo: jax-ml/jax
slug: diag-input-must-be-1d-or-2d
writtenBy: model
errorMessage: "diag input must be 1d or 2d"
errorClass: ValueError
documentation: >-
  `jnp.diag` builds a matrix from a vector, or extracts the diagonal of a matrix. It decides which
  from the number of axes, so it accepts neither a batch of matrices nor a scalar.
triggerScenarios: >-
  Code written for one covariance matrix gets a stack of them. A single variance is passed as a
  scalar.
solutions:
  - >-
    For the diagonals of a batch, use `jnp.diagonal(x, axis1=-2, axis2=-1)`. The default axes are
    the first two, so name them.
  - >-
    To build diagonal matrices from a batch of vectors, use `v[..., None] * jnp.eye(v.shape[-1])`.
    For a scalar, use `s * jnp.eye(n)`.
exampleFix: |
  import jax.numpy as jnp

  covariances = jnp.stack([jnp.eye(2), 3 * jnp.eye(2)])

  # before
  jnp.diag(covariances)

  # after
  assert jnp.diagonal(covariances, axis1=-2, axis2=-1).tolist() == [[1, 1], [3, 3]]
tags: [numpy, linalg]
backgroundTag: wrong-rank
