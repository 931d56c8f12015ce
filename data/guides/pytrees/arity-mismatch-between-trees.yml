id: arity-mismatch-between-trees
repo: jax-ml/jax
slug: arity-mismatch-between-trees
writtenBy: model
errorMessage: "Arity mismatch between trees"
errorClass: ValueError
documentation: >-
  The nested iterable given to `jax.tree_util.build_tree` does not match the treedef: at some node,
  it has too many or too few items. The arity of a node is its number of children. The same check
  applies to `from_iterable_tree`, the method behind `build_tree`.
solutions:
  - cause: >-
      A flat list of leaves was passed, where the function wants one level of nesting for each level
      of the tree.
    fix: >-
      Rebuild from a flat list with `jax.tree.unflatten(treedef, leaves)`, which is also the replacement for
      the deprecated `build_tree`. The list must be in the order of `jax.tree.leaves`, which sorts the keys
      of a dict; another order puts values under the wrong keys.
    example: |
      import jax

      leaves, treedef = jax.tree.flatten({"dense": (1.0, 2.0), "scale": 3.0})

      # before
      params = treedef.from_iterable_tree(leaves)

      # after
      params = jax.tree.unflatten(treedef, leaves)
      assert params == {"dense": (1.0, 2.0), "scale": 3.0}
references:
  - https://github.com/jax-ml/jax/blob/cec06d116c05f0d52adfceee3d3b730fdbcb0ce5/jaxlib/pytree.cc
tags: [pytrees]
backgroundTag: pytree-structure-mismatch
