id: "38ce4ab04298"
repo: jax-ml/jax
slug: lax-arrays-same-number-of-dimensions
writtenBy: model
errorMessage: "{name}: arrays must have the same number of dimensions, got {ranks}"
wordings:
  - "{name}: arrays must have same number of dimensions, got {shapes}."
  - "{name} got arrays of different rank: {shapes}."
errorClass: TypeError
compare: shapes
documentation: >-
  Elementwise functions in `jax.lax` accept scalars and broadcast axes of size 1, but do not add
  missing axes as `jax.numpy` does. The numbers in braces are the operands' numbers of axes, not
  their sizes; older releases print the shapes.
triggerScenarios: >-
  Calling `lax.add`, `lax.mul` or `lax.max` on a matrix and a vector. If you call no `lax` function
  yourself, a custom derivative or batching rule may have returned a value with an axis missing.
solutions:
  - >-
    Use the operator or the `jax.numpy` function, such as `x + bias` or `jnp.maximum`, which adds
    leading axes for you.
  - >-
    To stay with `lax`, add the axis yourself with `bias[None, :]` or `lax.broadcast_in_dim`.
exampleFix: |
  import jax.numpy as jnp
  from jax import lax

  x = jnp.ones((2, 3))
  bias = jnp.array([0.0, 1.0, 2.0])

  # before
  y = lax.add(x, bias)

  # after
  y = x + bias
  assert y[1].tolist() == [1.0, 2.0, 3.0]
tags: [lax]
backgroundTag: wrong-rank
