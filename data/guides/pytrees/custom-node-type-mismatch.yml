id: "c7d5c926c0ac"
repo: jax-ml/jax
slug: custom-node-type-mismatch
writtenBy: model
errorMessage: "Custom node type mismatch: expected type: {expected_type}, value: {value}."
errorClass: ValueError
documentation: >-
  The reference pytree has an instance of a registered class at a position where the other tree has
  something else. JAX matches nodes by their exact class, so a `dict` with the same contents, or a
  subclass, will not do. The message gives the class it wanted and the value it found.
triggerScenarios: >-
  A `FrozenDict` meets a plain `dict`. A checkpoint was restored as nested dicts and is compared
  with the live state object. A notebook cell redefined the class, so old and new instances share a
  name but not a type.
commonSituations: >-
  Code that freezes an Optax weight-decay mask, run with Flax 0.7.1 or later, whose `init` returns
  plain dicts.
solutions:
  - >-
    Convert the value to the expected class before combining the trees. For Flax parameters, apply
    `flax.core.freeze` to both trees, or `flax.core.unfreeze` to both.
  - >-
    Restore checkpoints into a target object of the right class, so that the loader rebuilds it.
  - >-
    If the two classes print the same, recreate every object made before the class was redefined,
    including optimiser state, or restart the kernel.
exampleFix: |
  from collections import OrderedDict

  import jax

  params = OrderedDict(bias=0.5, kernel=2.0)
  decay_mask = {"bias": False, "kernel": True}
  treedef = jax.tree.structure(params)

  # before
  flags = treedef.flatten_up_to(decay_mask)

  # after
  flags = treedef.flatten_up_to(OrderedDict((k, decay_mask[k]) for k in params))
  assert flags == [False, True]
references:
  - https://github.com/ZhengYinan-AIR/FISOR/issues/5
  - https://github.com/philippe-eecs/IDQL/issues/4
  - https://github.com/NicolasZucchet/minimal-LRU/issues/2
tags: [pytrees]
backgroundTag: pytree-structure-mismatch
