id: "04781651e426"
repo: jax-ml/jax
slug: split-not-an-equal-division
writtenBy: model
errorMessage: "array split does not result in an equal division: rest is {remainder}"
wordings:
  - "array split does not result in an equal division"
errorClass: ValueError
documentation: >-
  Given an integer, `jnp.split` cuts an axis into that many equal parts, and the axis's length is
  not a multiple of it. `rest` is the remainder. The integer is the number of parts, not their
  length as in `torch.split`.
triggerScenarios: >-
  Splitting features without `axis=-1`, so that the batch axis is cut. A data set that does not
  divide into the number of batches. Passing a chunk length.
solutions:
  - >-
    Check the axis: the default is 0, so pass `axis=-1` to split features.
  - >-
    If unequal parts are fine, use `jnp.array_split`. A jitted function compiles separately for each
    part size.
  - >-
    For parts of a given length, pass the cut points: `jnp.split(x, list(range(n, len(x), n)))`.
exampleFix: |
  import jax.numpy as jnp

  qkv = jnp.ones((4, 6))

  # before
  q, k, v = jnp.split(qkv, 3)

  # after
  q, k, v = jnp.split(qkv, 3, axis=-1)
  assert q.shape == (4, 2)
tags: [numpy]
backgroundTag: indivisible-size
