id: "72bc9fa66662"
repo: jax-ml/jax
slug: tree-multimap-removed
writtenBy: model
errorMessage: "module 'jax' has no attribute 'tree_multimap'"
wordings:
  - "cannot import name 'tree_multimap' from 'jax'"
  - "module 'jax.tree_util' has no attribute 'tree_multimap'"
  - "cannot import name 'tree_multimap' from 'jax.tree_util'"
errorClass: AttributeError
documentation: >-
  The code calls `tree_multimap`, which JAX 0.3.16 dropped once the ordinary tree map could take
  several pytrees.
triggerScenarios: >-
  An update step from a 2021 or 2022 tutorial or research repository that combines parameters with
  gradients, or a Flax, Optax or Haiku release of that age.
solutions:
  - cause: The code maps over several trees with the removed function.
    fix: >-
      Call `jax.tree.map` with the same arguments; it accepts any number of trees after the
      function. One thing differs: a `None` in the first tree used to skip whatever the others held
      there, and is now an error. No JAX that has `tree_multimap` can still be installed from PyPI,
      so a library that calls it must be upgraded or edited.
exampleFix: |
  import jax
  import jax.numpy as jnp

  params = {"w": jnp.array([1.0, 2.0])}
  grads = {"w": jnp.array([2.0, 2.0])}

  # before
  params = jax.tree_multimap(lambda p, g: p - 0.5 * g, params, grads)

  # after
  params = jax.tree.map(lambda p, g: p - 0.5 * g, params, grads)
  assert params["w"].tolist() == [0.0, 1.0]
references:
  - https://github.com/magenta/mt3/pull/72
tags: [deprecations, pytrees]
backgroundTag: removed-api
