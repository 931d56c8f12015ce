id: assert-tree-shape-prefix-rejects-list
repo: google-deepmind/chex
slug: assert-tree-shape-prefix-rejects-list
writtenBy: model
title: chex.assert_tree_shape_prefix fails for matching shapes when the prefix is a list
package: chex
since: 0.0.5
fixedIn: 0.1.81
documentation: >-
  `assert_tree_shape_prefix` compared a tuple with the prefix as given, so for a list it reported a difference such as
  `(4,) != [4]`. `assert_tree_shape_suffix` did the same.
workaround: >-
  Pass the prefix as a tuple.
reproduction: |
  import chex
  import jax.numpy as jnp

  complaint = ""
  try:
      chex.assert_tree_shape_prefix({"x": jnp.zeros((4, 3))}, [4])
  except AssertionError as error:
      complaint = str(error)
  assert complaint == "", complaint
references:
  - https://github.com/google-deepmind/chex/issues/274
tags: [assertions]
backgroundTag: known-bug
