id: "33612ef5edfb"
repo: jax-ml/jax
slug: structure-error-different-types
writtenBy: model
errorMessage: "pytree structure error: different types at key path\n    {name}{key_path}\nAt that key path, the prefix pytree {name} has a subtree of type\n    {prefix_type}\nbut at the same key path the full pytree has a subtree of different type\n    {full_type}."
errorClass: ValueError
documentation: >-
  Two pytrees were to be matched and they use different kinds of container at the path shown. The
  "prefix pytree" is the first tree given to `jax.tree.map`, or a specification such as
  `in_shardings` or `in_specs`; the "full pytree" is the other tree or the actual values. The prefix
  may stop early with a leaf, but any container it does have must be of exactly the same class.
triggerScenarios: >-
  A list meets a tuple, or a `dict` meets a `FrozenDict` or a dataclass. The first tree has `None`
  where the second has an array. The prefix has a container where the values have a single array.
solutions:
  - >-
    Use the same container class on both sides at that path, converting whichever is easier to
    change.
  - >-
    If the prefix type is `NoneType` in `jax.tree.map`, pass `is_leaf=lambda x: x is None` and
    handle `None` in the mapped function.
  - >-
    For shardings, give a single one for the whole argument, or create the specification by mapping
    over the value itself.
exampleFix: |
  import jax

  params = {"layers": [1.0, 2.0]}
  grads = {"layers": (0.5, 0.25)}

  # before
  jax.tree.map(lambda p, g: p - g, params, grads)

  # after
  grads = {"layers": list(grads["layers"])}
  assert jax.tree.map(lambda p, g: p - g, params, grads) == {"layers": [0.5, 1.75]}
tags: [pytrees]
backgroundTag: pytree-structure-mismatch
