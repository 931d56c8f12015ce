id: "cb7c8c88b332"
repo: jax-ml/jax
slug: vectorize-output-shape-mismatch
writtenBy: model
errorMessage: "output shape {shape} does not match core dimensions {dimensions} {context}"
errorClass: ValueError
documentation: >-
  One call of the wrapped function must return an array with exactly as many axes as the right side
  of the signature lists. The printed shape is that of a single result, without batch axes.
triggerScenarios: >-
  A function that returns a vector where the signature ends in `->()`. A leftover axis of length
  one.
solutions:
  - >-
    Give each output axis a letter after the arrow. It may be one that no input uses.
  - >-
    If the extra axis is accidental, remove it inside the function with `jnp.squeeze`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  def extent(row):
      return jnp.array([row.min(), row.max()])

  rows = jnp.array([[3, 1, 2], [4, 6, 5]])

  # before
  jnp.vectorize(extent, signature="(n)->()")(rows)

  # after
  assert jnp.vectorize(extent, signature="(n)->(k)")(rows).tolist() == [[1, 3], [4, 6]]
tags: [vmap, numpy]
backgroundTag: wrong-rank
