id: "95b297673d29"
repo: jax-ml/jax
slug: structure-error-different-numbers-of-children
writtenBy: model
errorMessage: "pytree structure error: different numbers of pytree children at key path\n    {name}{key_path}\nAt that key path, the prefix pytree {name} has a subtree of type\n    {type}\nwith {prefix_count} child keys\n    {prefix_keys}\nbut at the same key path the full pytree has a subtree of the same type but with {full_count} child keys\n    {full_keys}\n{difference}"
errorClass: ValueError
documentation: >-
  A dict, or another keyed container, has more entries in one tree than in the other. Being a prefix
  allows a tree to be shallower, but not to leave out keys. The "symmetric difference" at the end
  lists the keys that only one side has.
triggerScenarios: >-
  A batch carries a field that its sharding specification does not mention. Gradients, masks or a
  checkpoint cover only some of the parameters. A metric is reported on some steps only.
solutions:
  - >-
    Add the keys from the last line to the tree that lacks them, with a neutral value, or remove
    them from the other.
  - >-
    For `in_shardings` or `in_specs`, compute the specification from the real argument with
    `jax.tree.map`, so new fields are covered automatically.
  - >-
    If a checkpoint is missing whole layers, check that the model configuration matches it before
    filling in anything.
exampleFix: |
  import jax

  params = {"bias": 1.0, "kernel": 2.0}
  updates = {"kernel": -0.5}

  # before
  jax.tree.map(lambda p, u: p + u, params, updates)

  # after
  updates = {name: updates.get(name, 0.0) for name in params}
  assert jax.tree.map(lambda p, u: p + u, params, updates) == {"bias": 1.0, "kernel": 1.5}
tags: [pytrees]
backgroundTag: pytree-structure-mismatch
