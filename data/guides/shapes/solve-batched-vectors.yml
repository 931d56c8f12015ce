id: "d5413538140f"
repo: jax-ml/jax
slug: solve-batched-vectors
writtenBy: model
errorMessage: "Invalid shapes for solve: {a}, {b}. Prior to JAX v0.5.0, this would have been treated as a batched 1-dimensional solve. To recover this behavior, use solve(a, b[..., None]).squeeze(-1)."
errorClass: ValueError
documentation: >-
  `jnp.linalg.solve` takes `b` as a vector only when it has exactly one axis. With more, its last
  two axes are read as a matrix, so a `(batch, n)` stack of right-hand sides no longer lines up with
  `(batch, n, n)` matrices.
triggerScenarios: >-
  Solving one system per batch element with code written for an older JAX or for NumPy 1.
solutions:
  - >-
    Turn each vector into a column and back: `jnp.linalg.solve(a, b[..., None])[..., 0]`.
  - >-
    Or map the single solve over the batch with `jax.vmap(jnp.linalg.solve)(a, b)`.
exampleFix: |
  import jax.numpy as jnp

  a = jnp.stack([2 * jnp.eye(3), 4 * jnp.eye(3)])
  b = jnp.ones((2, 3))

  # before
  x = jnp.linalg.solve(a, b)

  # after
  x = jnp.linalg.solve(a, b[..., None])[..., 0]
  assert x.tolist() == [[0.5] * 3, [0.25] * 3]
preventionTips:
  - >-
    Fix every such call, not just those that fail. When the batch size equals `n` there is no error,
    and `b` is silently treated as one matrix.
tags: [linalg]
backgroundTag: shape-mismatch
