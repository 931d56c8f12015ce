id: "fa62f0ebf47f"
repo: jax-ml/jax
slug: too-few-leaves
writtenBy: model
errorMessage: "Too few leaves for PyTreeDef; expected {expected}, got {actual}"
errorClass: ValueError
documentation: >-
  `jax.tree.unflatten` fills each slot of a tree definition with one value, in order, and the values
  ran out first. The message gives the number of slots and the number supplied.
triggerScenarios: >-
  The leaves were filtered after flattening. Some became `None` and vanished when flattened again.
  The definition belongs to a larger model than the saved leaves. An iterator was partly consumed.
solutions:
  - >-
    Keep one value for every leaf: pass through those you do not want to change instead of dropping
    them.
  - >-
    Where `None` marks an absent value, flatten with `is_leaf=lambda x: x is None` so that it keeps
    its slot.
  - >-
    When loading a flat list, build the definition from the configuration that saved it and compare
    `treedef.num_leaves` with the list's length.
exampleFix: |
  import jax
  import jax.numpy as jnp

  params = {"bias": jnp.ones(2), "kernel": jnp.ones((2, 2))}
  leaves, treedef = jax.tree.flatten(params)

  # before
  decayed = jax.tree.unflatten(treedef, [0.5 * p for p in leaves if p.ndim > 1])

  # after
  decayed = jax.tree.unflatten(treedef, [0.5 * p if p.ndim > 1 else p for p in leaves])
  assert decayed["kernel"][0, 0] == 0.5 and decayed["bias"][0] == 1.0
tags: [pytrees]
backgroundTag: pytree-structure-mismatch
