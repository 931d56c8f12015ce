id: tree-max-fails-on-empty-leaf
repo: google-deepmind/optax
slug: tree-max-fails-on-empty-leaf
writtenBy: model
errorMessage: "zero-size array to reduction operation max which has no identity"
errorClass: ValueError
shared: true
package: optax
since: 0.2.4
fixedIn: 0.2.7
when: {frames: optax/tree_utils/_tree_math.py, function: tree_max}
documentation: >-
  `optax.tree_utils.tree_max` took the maximum of each leaf, so one leaf of size zero made it fail although the others
  had values.
workaround: >-
  Leave the empty leaves out: `tree_max([x for x in jax.tree.leaves(tree) if x.size])`.
reproduction: |
  import jax.numpy as jnp
  import optax

  tree = {"weights": jnp.array([1.0, 4.0]), "unused": jnp.zeros((0, 3))}
  assert optax.tree_utils.tree_max(tree) == 4.0
references:
  - https://github.com/google-deepmind/optax/pull/1374
tags: [pytrees]
backgroundTag: known-bug
