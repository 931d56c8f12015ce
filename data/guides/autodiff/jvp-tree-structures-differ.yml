id: "43c51b9794a7"
repo: jax-ml/jax
slug: jvp-tree-structures-differ
writtenBy: model
errorMessage: "primal and tangent arguments to jax.jvp must have the same tree structure; primals have tree structure {primals} whereas tangents have tree structure {tangents}."
errorClass: TypeError
compare: trees
documentation: >-
  `jax.jvp` pairs each input leaf with one tangent leaf, so the two must be nested identically. In
  the printed structures each `*` is an array. Container types and dictionary keys count, and `None`
  is not a leaf.
triggerScenarios: >-
  Giving tangents only for the inputs of interest. A list on one side and a tuple on the other. A
  flat vector as the direction for a parameter dictionary.
solutions:
  - fix: >-
      Start from `jax.tree.map(jnp.zeros_like, primal)` and fill in the directions that you want. Or
      close over the arguments that stay fixed, so that they need no tangent. To turn a flat vector
      into the right tree, use the function that `jax.flatten_util.ravel_pytree(params)` returns
      second.
exampleFix: |
  import jax
  import jax.numpy as jnp

  params = {"w": 3.0, "b": 1.0}

  def model(p):
      return p["w"] ** 2 + p["b"]

  # before
  jax.jvp(model, (params,), ({"w": 1.0},))

  # after
  direction = jax.tree.map(jnp.zeros_like, params) | {"w": 1.0}
  assert jax.jvp(model, (params,), (direction,))[1] == 6.0
tags: [autodiff, pytrees]
backgroundTag: pytree-structure-mismatch
