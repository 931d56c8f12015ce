id: "59b4973b662c"
repo: jax-ml/jax
slug: expected-tuple
writtenBy: model
errorMessage: "Expected tuple, got {value}."
errorClass: ValueError
documentation: >-
  The reference pytree has a plain tuple at this position and the tree matched against it does not.
  Lists and named tuples count as other node types, and an array is never split into a tuple's
  items.
triggerScenarios: >-
  Saving to JSON, YAML or msgpack turned tuples into lists. A one-element tuple was written without
  its comma. A tree of shapes came first in `jax.tree.map`, so each shape tuple was treated as a
  container.
solutions:
  - >-
    Convert the value with `tuple(...)`, or wrap a single item as `(item,)`.
  - >-
    If the tuples are meant as single values, such as shapes, put the tree of arrays first or pass
    `is_leaf=lambda x: isinstance(x, tuple)`.
exampleFix: |
  import jax

  treedef = jax.tree.structure({"betas": (0.0, 0.0)})
  loaded = {"betas": [0.9, 0.99]}  # JSON has no tuples

  # before
  treedef.flatten_up_to(loaded)

  # after
  assert treedef.flatten_up_to({"betas": tuple(loaded["betas"])}) == [0.9, 0.99]
tags: [pytrees]
backgroundTag: pytree-structure-mismatch
