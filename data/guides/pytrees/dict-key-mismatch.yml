id: "663d7ca0f2db"
repo: jax-ml/jax
slug: dict-key-mismatch
writtenBy: model
errorMessage: "Dict key mismatch; expected keys: {expected}; present keys: {present}."
wordings:
  - "Dict key mismatch; expected keys: {expected}; dict: {value}."
errorClass: ValueError
documentation: >-
  Two pytrees that must line up have dicts with different keys at the same place. The expected keys
  belong to the reference tree, which in `jax.tree.map` is the first one, and the rest of the
  message describes the other. Order is irrelevant, but an extra key fails just as a missing one
  does.
triggerScenarios: >-
  One tree still has its outer `"params"` level and the other does not. A checkpoint comes from a
  model with different or renamed layers. Optimiser state was created before parameters were added
  or removed.
solutions:
  - >-
    Pass both trees at the same level of nesting, for instance `variables["params"]` on both sides.
  - >-
    Find all the differences by comparing the paths from `jax.tree.leaves_with_path` for each tree,
    then rename, drop or fill in those entries.
  - >-
    After changing which parameters exist, initialise the optimiser again. Its accumulated
    statistics are lost.
exampleFix: |
  import jax

  treedef = jax.tree.structure({"bias": 0.0, "kernel": 0.0})
  checkpoint = {"params": {"bias": 0.5, "kernel": 2.0}}

  # before
  leaves = treedef.flatten_up_to(checkpoint)

  # after
  leaves = treedef.flatten_up_to(checkpoint["params"])
  assert leaves == [0.5, 2.0]
references:
  - https://github.com/erfanzar/EasyDeL/issues/154
tags: [pytrees]
backgroundTag: pytree-structure-mismatch
