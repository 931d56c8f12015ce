program: |
  import jax
  import jax.numpy as jnp
  import numpy as np

  K = 3
  rng = np.random.default_rng(0)
  true_centers = np.array([[0.0, 0.0], [6.0, 0.0], [0.0, 6.0]])
  points = np.concatenate([c + 0.2 * rng.normal(size=(10, 2)) for c in true_centers])
  points = jnp.asarray(points)


  def distances(points, centers):
      return jnp.sum((points[:, None, :] - centers[None, :, :]) ** 2, axis=-1)


  @jax.jit
  def farthest_first(key, points):
      first = jax.random.choice(key, points.shape[0])
      centers = jnp.tile(points[first], (K, 1))
      for j in range(1, K):
          nearest = distances(points, centers).min(axis=1)
          centers = centers.at[j].set(points[jnp.argmax(nearest)])
      return centers


  @jax.jit
  def lloyd_step(points, centers):
      d = distances(points, centers)
      assignment = jnp.argmin(d, axis=1)
      sums = jax.ops.segment_sum(points, assignment, num_segments=K)
      counts = jnp.zeros(K).at[assignment].add(1.0)
      new_centers = sums / jnp.maximum(counts, 1.0)[:, None]
      inertia = jnp.sum(jnp.min(d, axis=1))
      return new_centers, inertia


  centers = farthest_first(jax.random.key(0), points)
  for iteration in range(10):
      new_centers, inertia = lloyd_step(points, centers)
      converged = jnp.all(jnp.abs(new_centers - centers) < 1e-5)
      centers = new_centers
      if converged:
          break

  gaps = np.linalg.norm(np.asarray(centers)[:, None] - true_centers, axis=-1)
  assert gaps.min(axis=0).max() < 0.3
  assert inertia < 5.0
mistakes:
  - mistake: "segment_sum has no num_segments under jit."
    right: "assignment, num_segments=K)"
    wrong: "assignment)"
    fix: ["num_segments", "static"]
  - mistake: "bincount has no length under jit."
    right: "jnp.zeros(K).at[assignment].add(1.0)"
    wrong: "jnp.bincount(assignment, minlength=K)"
    fix: ["length=", "length"]
  - mistake: "The clusters are selected with boolean masks under jit."
    right: "jax.ops.segment_sum(points, assignment, num_segments=K)"
    wrong: "jnp.stack([points[assignment == j].sum(axis=0) for j in range(K)])"
    fix: ["where", "segment_sum"]
  - mistake: "The counts lack the axis they need to divide the sums."
    right: "1.0)[:, None]"
    wrong: "1.0)"
    fix: ["[:, None]", "keepdims", "newaxis", "expand_dims"]
  - mistake: "min is used instead of argmin, so the assignments are floats."
    right: "jnp.argmin(d, axis=1)"
    wrong: "jnp.min(d, axis=1)"
    fix: ["argmin", "integer", "astype"]
  - mistake: "The assignment is reduced over the points instead of the centers."
    right: "jnp.argmin(d, axis=1)"
    wrong: "jnp.argmin(d, axis=0)"
    fix: ["axis", "same length", "one id"]
  - mistake: "The removed jax.ops.index_update is used."
    right: "centers.at[j].set(points[jnp.argmax(nearest)])"
    wrong: "jax.ops.index_update(centers, j, points[jnp.argmax(nearest)])"
    fix: [".at[", ".set("]
  - mistake: "The convergence test is an array, not reduced to one boolean."
    right: "jnp.all(jnp.abs(new_centers - centers) < 1e-5)"
    wrong: "jnp.abs(new_centers - centers) < 1e-5"
    fix: ["all(", "any(", "allclose"]
  - mistake: "choice is called without a key, as in NumPy."
    right: "choice(key, points.shape[0])"
    wrong: "choice(points.shape[0])"
    fix: ["key", "random.key"]
  - mistake: "The initialiser forgets to return the centers."
    right: "    return centers\n"
    wrong: ""
    fix: ["return", "is None"]
