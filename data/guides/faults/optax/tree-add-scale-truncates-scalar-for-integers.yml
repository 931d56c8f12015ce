id: tree-add-scale-truncates-scalar-for-integers
repo: google-deepmind/optax
slug: tree-add-scale-truncates-scalar-for-integers
writtenBy: model
title: optax.tree_utils.tree_add_scale rounds its scalar toward zero when the first tree holds integers
package: optax
since: 0.2.3
fixedIn: 0.2.6
documentation: >-
  `tree_add_scale`, earlier `tree_add_scalar_mul`, cast the scalar to the dtype of each leaf of the first tree. For an
  integer leaf, 0.5 became 0 and the second tree was lost.
workaround: >-
  Write it out: `jax.tree.map(lambda x, y: x + scalar * y, tree_x, tree_y)`.
reproduction: |
  import jax.numpy as jnp
  import optax

  found = optax.tree_utils.tree_add_scale(jnp.array([1, 2]), 0.5, jnp.array([4.0, 4.0]))
  assert found.tolist() == [3.0, 4.0], f"{found}, not [3. 4.]"
references:
  - https://github.com/google-deepmind/optax/commit/7cf6896bcdbe160d3ece30dcd0841e5ba894fb0b
tags: [pytrees]
backgroundTag: known-bug
