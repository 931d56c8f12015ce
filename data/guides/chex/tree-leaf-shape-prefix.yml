id: "ff37717cff83"
repo: google-deepmind/chex
slug: tree-leaf-shape-prefix
writtenBy: model
errorMessage: "Tree leaf '{_ai.format_tree_path(path)}' has a shape prefix different from expected: {suffix}\
  \ != {shape_prefix}."
wordings:
  - "Tree leaf '{_format_tree_path(path)}' has a shape prefix diffent from expected: {prefix} != {shape_prefix}."
compare: shapes
documentation: >-
  Every leaf of the tree must start with the given axes. Code that stores or maps over batches of trees checks
  this first.
solutions:
  - cause: One leaf lacks the batch axis that the others have.
    fix: >-
      Broadcast that leaf, as in `jnp.broadcast_to(x, (batch, *x.shape))`. If no leaf has the axis, add it
      everywhere with `jax.tree.map(lambda x: x[None], tree)` for a batch of one.
    example: |
      import chex
      import jax.numpy as jnp

      batch = {"obs": jnp.ones((2, 3)), "goal": jnp.ones(3)}

      # before
      chex.assert_tree_shape_prefix(batch, (2,))

      # after
      batch["goal"] = jnp.broadcast_to(batch["goal"], (2, 3))
      chex.assert_tree_shape_prefix(batch, (2,))
backgroundTag: chex-assertion
