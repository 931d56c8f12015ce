id: "450fa329c0e9"
repo: google-deepmind/chex
slug: tree-structs-do-not-match
writtenBy: model
errorMessage: "Error in tree structs equality check: trees 0 and {i} do not match,\n tree 0: {first_treedef}\n\
  \ tree {i}: {treedef}"
compare: trees
documentation: >-
  Before it compares leaves, Chex compares containers and keys. In the two printed trees, each `*` is a leaf.
solutions:
  - cause: One tree has an extra level, another key or another kind of container.
    fix: >-
      Find the first place where the two lines differ. Compare `variables["params"]` with `params`, not the
      whole of `variables`. A list differs from a tuple and a `FrozenDict` from a dict, so convert one side.
    example: |
      import chex
      import jax.numpy as jnp

      params = {"w": jnp.ones(2)}
      variables = {"params": {"w": jnp.ones(2)}}

      # before
      chex.assert_trees_all_equal_structs(variables, params)

      # after
      chex.assert_trees_all_equal_structs(variables["params"], params)
backgroundTag: chex-assertion
