id: tree-function-moved-to-tree-util
repo: jax-ml/jax
slug: tree-function-moved-to-tree-util
writtenBy: model
errorMessage: "jax.{name} is deprecated, and will be removed in a future release. Use jax.tree_util.{replacement} instead."
errorClass: FutureWarning
needs: JAX 0.3 or an early 0.4
documentation: >-
  `tree_leaves`, `tree_flatten` or a relative was called from the top-level `jax` module, which JAX
  0.3 and early 0.4 releases warn about. The call still works, so if the program fails, the reason
  is further down the output.
solutions:
  - cause: A pytree function is called by its top-level shortcut.
    fix: >-
      In your own code, put `tree_util.` before the name, as in `jax.tree_util.tree_leaves(params)`.
      That spelling works in old and new releases alike. If the path in the warning is that of Flax,
      Haiku or another package, upgrade it together with JAX, or leave both as they are.
references:
  - https://github.com/jax-ml/jax/blob/jax-v0.3.25/jax/_src/tree_util.py
tags: [deprecations, pytrees]
backgroundTag: deprecated-api
