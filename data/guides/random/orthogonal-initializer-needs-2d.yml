id: "39b9f4148e6f"
repo: jax-ml/jax
slug: orthogonal-initializer-needs-2d
writtenBy: model
errorMessage: "orthogonal initializer requires at least a 2D shape"
errorClass: ValueError
documentation: >-
  The orthogonal initialiser makes a matrix whose rows or columns are perpendicular to one another.
  The requested shape has fewer than two axes, so there is no such matrix.
triggerScenarios: >-
  It is set as a layer's bias initialiser, or one initialiser is used for all parameters.
solutions:
  - fix: >-
      Keep it for weight matrices, and create biases with `jax.nn.initializers.zeros`. For a random
      vector of length 1, ask for shape `(n, 1)` and take the column.
exampleFix: |
  import jax
  import jax.numpy as jnp

  key = jax.random.key(0)
  orthogonal = jax.nn.initializers.orthogonal()

  # before
  w, b = orthogonal(key, (3, 3)), orthogonal(key, (3,))

  # after
  w, b = orthogonal(key, (3, 3)), jax.nn.initializers.zeros(key, (3,))
  assert jnp.allclose(w.T @ w, jnp.eye(3), atol=1e-5) and b.shape == (3,)
tags: [random, nn]
backgroundTag: wrong-rank
