id: "b063bc6b2dcb"
repo: jax-ml/jax
slug: transpose-not-a-permutation
writtenBy: model
errorMessage: "transpose permutation isn't a permutation of operand dimensions, got permutation {permutation} for operand shape {shape}."
errorClass: TypeError
documentation: >-
  The axes given to `transpose` must name every axis of the array exactly once. Compare the lengths
  of the two tuples in the message, then look for a repeated number.
triggerScenarios: >-
  Writing `x.transpose(1, 2)` to swap two axes, as in PyTorch. An order written for one image
  applied to a batch. An extra leading device axis.
solutions:
  - >-
    To exchange two axes, use `jnp.swapaxes(x, a, b)`.
  - >-
    To move one axis whatever the number of batch axes, count from the end: `jnp.moveaxis(x, -3,
    -1)`.
  - >-
    Otherwise list all axes, including those that stay put, as in `x.transpose(0, 2, 3, 1)`.
exampleFix: |
  import jax.numpy as jnp

  x = jnp.zeros((2, 5, 4, 8))  # (batch, length, heads, width)

  # before
  y = x.transpose(1, 2)

  # after
  y = jnp.swapaxes(x, 1, 2)
  assert y.shape == (2, 4, 5, 8)
tags: [numpy, lax]
backgroundTag: invalid-axis
