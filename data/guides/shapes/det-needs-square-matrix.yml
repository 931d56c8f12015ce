id: "e08879af52f2"
repo: jax-ml/jax
slug: det-needs-square-matrix
writtenBy: model
errorMessage: "Argument to _det() must have shape [..., n, n], got {a_shape}"
errorClass: ValueError
documentation: >-
  `jnp.linalg.det` takes the determinant over the last two axes, which must be equal in size. The
  shape in the message is not square there, or has fewer than two axes.
triggerScenarios: >-
  A batch of matrices has its batch axis last. A Jacobian is rectangular, or was flattened. A vector
  of diagonal entries is passed in place of the matrix.
solutions:
  - >-
    If the batch axis is last, bring it to the front with `jnp.moveaxis(a, -1, 0)`.
  - >-
    For a diagonal matrix stored as a vector, the determinant is `jnp.prod(diagonal)`.
  - >-
    For the volume scale of a tall Jacobian `J`, use `jnp.sqrt(jnp.linalg.det(J.T @ J))`, which has
    no sign.
exampleFix: |
  import jax.numpy as jnp

  matrices = jnp.stack([jnp.eye(2) * s for s in (1.0, 2.0, 3.0)], axis=-1)

  # before
  jnp.linalg.det(matrices)

  # after
  assert jnp.linalg.det(jnp.moveaxis(matrices, -1, 0)).tolist() == [1.0, 4.0, 9.0]
tags: [linalg]
backgroundTag: shape-mismatch
