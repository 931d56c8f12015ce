id: "b25217e35976"
repo: jax-ml/jax
slug: tuple-arity-mismatch
writtenBy: model
errorMessage: "Tuple arity mismatch: {actual} != {expected}; tuple: {value}."
errorClass: ValueError
documentation: >-
  Arity is the number of items in a tuple. The first number is the length of the tuple printed in
  the message, and the second is the length that the reference pytree has at that position.
triggerScenarios: >-
  A function gained or lost an argument or result, and a parallel tuple of specifications was not
  updated. Optimiser state comes from a chain with a different number of transformations. Two trees
  of shapes are mapped together and the ranks differ.
solutions:
  - >-
    Give the tuple one entry for each item of the reference, adding a placeholder where an item
    needs no setting.
  - >-
    If the tuple is optimiser state, load it with the optimiser configuration that wrote it, or
    start from a new state.
  - >-
    To compare shapes as whole values, stop the traversal at them with `is_leaf`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  layer = (jnp.ones((2, 2)), jnp.zeros(2), jnp.ones(2))  # kernel, bias, scale
  treedef = jax.tree.structure(layer)

  # before
  rates = treedef.flatten_up_to((0.1, 0.2))

  # after
  rates = treedef.flatten_up_to((0.1, 0.2, 0.0))
  assert [r * p.size for r, p in zip(rates, layer)] == [0.4, 0.4, 0.0]
tags: [pytrees]
backgroundTag: pytree-structure-mismatch
