id: "9f40854a9cbb"
repo: jax-ml/jax
slug: expected-named-tuple
writtenBy: model
errorMessage: "Expected named tuple, got {value}."
errorClass: ValueError
documentation: >-
  The reference pytree holds a named tuple where the other tree has a value without named fields. A
  plain tuple of the right length is refused, because the class is part of the structure.
triggerScenarios: >-
  A function unpacked a named tuple and returned its items bare. Optimiser state, which Optax builds
  from named tuples, was restored from a checkpoint as dicts and lists. A placeholder such as
  Optax's `MaskedNode` meets a real array.
solutions:
  - fix: >-
      Put the values back in the class, with `State(*items)` for a sequence or `State(**fields)` for a
      dict. When loading optimiser state, give the loader a freshly initialised state as its target,
      built with the same optimiser and mask.
exampleFix: |
  from typing import NamedTuple

  import jax

  class Momentum(NamedTuple):
      count: int
      velocity: float

  treedef = jax.tree.structure(Momentum(0, 0.0))
  restored = {"count": 7, "velocity": 0.25}

  # before
  treedef.flatten_up_to(restored)

  # after
  assert treedef.flatten_up_to(Momentum(**restored)) == [7, 0.25]
tags: [pytrees]
backgroundTag: pytree-structure-mismatch
