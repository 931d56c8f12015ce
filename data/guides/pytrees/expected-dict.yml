id: "d9002474e64c"
repo: jax-ml/jax
slug: expected-dict
writtenBy: model
errorMessage: "Expected dict, got {value}."
errorClass: ValueError
documentation: >-
  JAX was walking two pytrees side by side, and where the first has a plain `dict`, the second has
  the value shown. Other mappings, such as Flax's `FrozenDict` or an `OrderedDict`, are different
  node types even with identical keys. Up to JAX 0.9 this comes from `jax.tree.map`; later it comes
  only from code that calls `flatten_up_to` on a tree definition.
triggerScenarios: >-
  One tree is a `FrozenDict` and the other a `dict`. The second tree is `None`, an array or a tuple
  because the wrong value was passed. One tree is nested a level deeper than the other.
commonSituations: >-
  Optax masks and updates in code written when Flax's `init` returned a `FrozenDict`. Passing
  `(grads, aux)` or a whole model object to an optimiser that expects only the gradients.
solutions:
  - >-
    Convert the other mapping to a plain `dict` at every level, before creating optimiser state from
    it. For a `FrozenDict`, `flax.core.unfreeze` does this recursively.
  - >-
    If the value shown is an array or a tuple, check the call that produced it: `jax.grad`
    differentiates only its first argument by default, and returns a pair with `has_aux=True`.
  - >-
    Derive masks and labels from the parameters with `jax.tree.map` or `jax.tree.map_with_path`, so
    they inherit the same containers.
exampleFix: |
  from collections import OrderedDict

  import jax

  params = {"b": 0.0, "w": 1.0}
  restored = OrderedDict(w=2.0, b=0.5)
  treedef = jax.tree.structure(params)

  # before
  leaves = treedef.flatten_up_to(restored)

  # after
  leaves = treedef.flatten_up_to(dict(restored))
  assert leaves == [0.5, 2.0]
references:
  - https://github.com/google-deepmind/optax/issues/160
  - https://github.com/google/dopamine/issues/223
tags: [pytrees]
backgroundTag: pytree-structure-mismatch
