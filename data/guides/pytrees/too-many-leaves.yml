id: "0b25fe8ca26b"
repo: jax-ml/jax
slug: too-many-leaves
writtenBy: model
errorMessage: "Too many leaves for PyTreeDef; expected {expected}."
errorClass: ValueError
documentation: >-
  More leaves were supplied than the treedef (`PyTreeDef`) has places for. The number is how
  many leaves the treedef has, where a whole array counts as one and `None` as none.
triggerScenarios: >-
  A flat vector was passed as the leaves, so each of its elements was taken for one. One more PRNG
  key was split off than there are leaves. The leaves come from a tree that has since gained
  entries.
solutions:
  - cause: >-
      `unflatten` got more values than the tree has leaves.
    fix: >-
      Take the leaves and the definition from the same `jax.tree.flatten` call, and size anything made
      per leaf with `treedef.num_leaves`. If you passed one flat vector, use
      `jax.flatten_util.ravel_pytree` and the function that it returns, which restores the shapes too.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.flatten_util import ravel_pytree

  params = {"bias": jnp.zeros(1), "kernel": jnp.zeros(2)}
  solution = jnp.array([1.0, 2.0, 3.0])

  # before
  fitted = jax.tree.unflatten(jax.tree.structure(params), solution)

  # after
  _, unravel = ravel_pytree(params)
  fitted = unravel(solution)
  assert fitted["kernel"].tolist() == [2.0, 3.0]
tags: [pytrees]
backgroundTag: pytree-structure-mismatch
