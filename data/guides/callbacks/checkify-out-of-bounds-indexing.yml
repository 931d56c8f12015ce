id: "2eeaf3dcfe07"
repo: jax-ml/jax
slug: checkify-out-of-bounds-indexing
writtenBy: model
errorMessage: "out-of-bounds indexing for array of shape {shape}: index {index} is out of bounds for axis {axis} with size {size}."
errorClass: JaxRuntimeError
documentation: >-
  JAX normally lets a bad index pass, clamping a read and skipping a write. With
  `checkify.index_checks` it reports the first one instead, with the index, the axis and that axis's
  size.
triggerScenarios: >-
  Labels numbered from 1, or a token id beyond the embedding table. A padding index that is out of
  range on purpose.
solutions:
  - >-
    Correct the indices so that they lie between 0 and the size minus one, or enlarge the table.
  - >-
    For padding, replace the index with a valid one through `jnp.where` and mask the value that is
    read.
exampleFix: |
  import jax
  import jax.numpy as jnp
  from jax.experimental import checkify

  names = jnp.array([10, 20, 30])
  lookup = checkify.checkify(lambda i: names[i], errors=checkify.index_checks)
  labels = jnp.array([1, 3])  # numbered from 1

  # before
  error, out = lookup(labels)
  error.throw()

  # after
  error, out = lookup(labels - 1)
  error.throw()
  assert out.tolist() == [10, 30]
tags: [checkify, indexing]
backgroundTag: invalid-index
