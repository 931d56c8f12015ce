id: "f3c1d38acd76"
repo: jax-ml/jax
slug: split-sizes-do-not-add-up
writtenBy: model
errorMessage: "Sum of sizes {total} must be equal to dimension {axis} of the operand shape {shape}"
errorClass: ValueError
documentation: >-
  The pieces of `lax.split` must cover the axis exactly. If you did not call it yourself, look for
  the `unravel` function from `ravel_pytree`: it splits a flat vector into leaves, and the sum is
  then the number of parameters that it expects.
triggerScenarios: >-
  `unravel` receives a batch of flat vectors, or a vector from a model of another size. `lax.split`
  is given cut positions in place of lengths, or the wrong `axis`.
solutions:
  - >-
    For a batch of flat vectors, such as posterior samples, use `jax.vmap(unravel)`.
  - >-
    If the model changed, call `jax.flatten_util.ravel_pytree` again on the new parameters.
  - >-
    In a direct call, list the length of every piece, the last included, and set `axis`, which
    defaults to 0.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.flatten_util import ravel_pytree

  flat, unravel = ravel_pytree({"w": jnp.ones(2), "b": jnp.zeros(1)})
  samples = jnp.tile(flat, (5, 1))

  # before
  unravel(samples)

  # after
  assert jax.vmap(unravel)(samples)["w"].shape == (5, 2)
tags: [lax, pytrees]
backgroundTag: shape-mismatch
