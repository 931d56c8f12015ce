id: "4a2b70edd23c"
repo: jax-ml/jax
slug: jax-too-old-for-jax-tree
writtenBy: model
errorMessage: "module 'jax' has no attribute 'tree'"
wordings:
  - "cannot import name 'tree' from 'jax'"
  - "No module named 'jax.tree'"
errorClass: AttributeError
documentation: >-
  The `jax.tree` module was added in JAX 0.4.25, and the installed release is older than that.
triggerScenarios: >-
  A project pins an early JAX while Flax, Optax or its own main branch has moved on to
  `jax.tree.map`. On Python 3.8, no JAX newer than 0.4.13 can be installed.
solutions:
  - cause: The code is newer than the installed JAX.
    fix: >-
      In your own code, `jax.tree_util.tree_map` and `jax.tree_util.tree_leaves` do the same on the
      release you have. `jax.tree` itself takes JAX 0.4.25 or later, which needs Python 3.9 at
      least.
    install: jax>=0.4.25
needs: a JAX release older than 0.4.25
references:
  - https://github.com/google-research/t5x/issues/1533
tags: [pytrees, installation]
backgroundTag: version-mismatch
