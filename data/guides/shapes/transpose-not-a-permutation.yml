id: "b063bc6b2dcb"
repo: jax-ml/jax
slug: transpose-not-a-permutation
writtenBy: model
errorMessage: "transpose permutation isn't a permutation of operand dimensions, got permutation {permutation} for operand shape {shape}."
wordings:
  - "transpose permutation isn't a permutation of operand dimensions, got permutation {permutation} for shape {shape}."
errorClass: TypeError
documentation: >-
  The axes given to `transpose` must name every axis of the array exactly once. Compare the lengths
  of the two tuples in the message, then look for a repeated number.
triggerScenarios: >-
  Writing `x.transpose(1, 2)` to swap two axes, as in PyTorch. An order written for one image
  applied to a batch. An extra leading device axis.
solutions:
  - cause: The order of axes was written for an array with another number of axes.
    fix: >-
      List every axis once, including the batch, as in `x.transpose(0, 2, 3, 1)`. `jnp.moveaxis(x,
      -3, -1)` does the same with or without a batch axis.
    sign: The permutation has three or more entries.
    when: {value: permutation, shapes: '(_, _, _, ...)'}
    example: |
      import jax.numpy as jnp

      images = jnp.arange(12).reshape(1, 3, 2, 2)

      # before
      y = images.transpose(1, 2, 0)

      # after
      y = jnp.moveaxis(images, -3, -1)
      assert y[0, 0, 0].tolist() == [0, 4, 8]
  - cause: >-
      `transpose(a, b)` was meant to swap two axes, as in PyTorch.
    fix: >-
      Use `jnp.swapaxes(x, a, b)`. In JAX, `transpose` takes the whole new order, like PyTorch's
      `permute`.
    sign: The permutation has two entries.
    when: {value: permutation, shapes: '(_, _)'}
    example: |
      import jax.numpy as jnp

      x = jnp.arange(6).reshape(1, 2, 3)

      # before
      y = x.transpose(1, 2)

      # after
      y = jnp.swapaxes(x, 1, 2)
      assert y.tolist() == [[[0, 3], [1, 4], [2, 5]]]
tags: [numpy, lax]
backgroundTag: invalid-axis
