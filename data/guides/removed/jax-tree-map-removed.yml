id: "340a1ab3086e"
repo: jax-ml/jax
slug: jax-tree-map-removed
writtenBy: model
errorMessage: "module 'jax' has no attribute 'tree_map'"
wordings:
  - "module 'jax' has no attribute 'tree_leaves'"
  - "module 'jax' has no attribute 'tree_flatten'"
  - "module 'jax' has no attribute 'tree_unflatten'"
  - "module 'jax' has no attribute 'tree_structure'"
  - "module 'jax' has no attribute 'tree_transpose'"
  - "module 'jax' has no attribute 'treedef_is_leaf'"
  - "jax.tree_map is deprecated, and will be removed in a future release. Use jax.tree_util.tree_map instead."
  - "jax.tree_leaves is deprecated, and will be removed in a future release. Use jax.tree_util.tree_leaves instead."
  - "jax.tree_flatten is deprecated, and will be removed in a future release. Use jax.tree_util.tree_flatten instead."
  - "jax.tree_unflatten is deprecated, and will be removed in a future release. Use jax.tree_util.tree_unflatten instead."
  - "jax.tree_structure is deprecated, and will be removed in a future release. Use jax.tree_util.tree_structure instead."
errorClass: AttributeError
common: 2
symptoms:
  - tree_map stopped working after upgrading JAX
  - old code that maps over parameters with jax.tree_map crashes
  - jax.tree_leaves or jax.tree_flatten is gone
documentation: >-
  The code calls `jax.tree_map` or another top-level shortcut for a pytree function, and JAX 0.6.0
  removed them. The others are `tree_leaves`, `tree_flatten`, `tree_unflatten`, `tree_structure`,
  `tree_transpose` and `treedef_is_leaf`. The functions themselves are unchanged and take the same
  arguments under their other names.
triggerScenarios: >-
  Code or a dependency written before April 2025 runs on JAX 0.6.0 or newer, often because its
  requirements set no upper bound on JAX.
solutions:
  - cause: The code calls a top-level `tree_` shortcut that JAX 0.6.0 removed.
    fix: >-
      Write `jax.tree.map` for `jax.tree_map`, and likewise `jax.tree.leaves`, `jax.tree.flatten`,
      `jax.tree.unflatten`, `jax.tree.structure` and `jax.tree.transpose`. `treedef_is_leaf` is in
      `jax.tree_util`. For a package that has no fixed release, run `jax.tree_map = jax.tree.map`
      before you import it.
    example: |
      import jax
      import jax.numpy as jnp

      params = {"w": jnp.array([2.0, 4.0]), "b": jnp.array(1.0)}

      # before
      halved = jax.tree_map(lambda p: p / 2, params)

      # after
      halved = jax.tree.map(lambda p: p / 2, params)
      assert halved["w"].tolist() == [1.0, 2.0]
preventionTips:
  - >-
    `jax.tree_util.tree_map` and its neighbours also work on releases before 0.4.25, which have no
    `jax.tree`.
references:
  - https://github.com/LouisDesdoigts/dLux/issues/287
tags: [deprecations, pytrees]
backgroundTag: removed-api
