id: "340574919d1c"
repo: jax-ml/jax
slug: structure-error-different-metadata
writtenBy: model
errorMessage: "pytree structure error: different pytree metadata at key path\n    {name}{key_path}\nAt that key path, the prefix pytree {name} has a subtree of type\n    {type}\nwith metadata\n    {prefix_metadata}\nbut at the same key path the full pytree has a subtree of the same type but with metadata\n    {full_metadata}\nso the diff in the metadata at these pytree nodes is\n{diff}"
errorClass: ValueError
documentation: >-
  The two trees have the same class and number of children at this path, but the non-array
  information stored with the node differs. For a dict that means the key names; for a registered
  class it means the static fields. In the closing diff, `-` marks the named tree and `+` the one
  matched against it.
triggerScenarios: >-
  A dict key is spelled differently on one side. A static field holds a function or optimiser
  created separately for each tree, so only a memory address differs. A static setting was changed
  after the shardings were derived.
commonSituations: >-
  Computing shardings from `jax.eval_shape` of an initialiser that builds a new Optax optimiser on
  each call, then using them for the real training state.
solutions:
  - >-
    Make the differing item identical on both sides: rename the key, or give the static field the
    same value.
  - >-
    If only addresses differ, create the optimiser, model or function once, outside the initialiser,
    and use that object for both trees.
  - >-
    Derive shardings from the very object you will pass, after any change to its static fields.
exampleFix: |
  import jax

  params = {"bias": 1.0, "kernel": 2.0}
  pretrained = {"bias": 3.0, "weight": 4.0}

  def average(a, b):
      return (a + b) / 2

  # before
  jax.tree.map(average, params, pretrained)

  # after
  pretrained["kernel"] = pretrained.pop("weight")
  assert jax.tree.map(average, params, pretrained) == {"bias": 2.0, "kernel": 3.0}
tags: [pytrees]
backgroundTag: pytree-structure-mismatch
