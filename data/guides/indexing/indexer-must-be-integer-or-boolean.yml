id: "5c7ca0666d8a"
repo: jax-ml/jax
slug: indexer-must-be-integer-or-boolean
writtenBy: model
errorMessage: "Indexer must have integer or boolean type, got indexer with type {dtype}"
wordings:
  - "Indexer must have integer or boolean type, got indexer with type {dtype} at position {position}, indexer value {value}"
errorClass: TypeError
documentation: >-
  The index has a floating-point or other non-integer dtype. JAX goes by the dtype alone, so `2.0`
  is refused although it is a whole number.
triggerScenarios: >-
  An index computed with `/`, `jnp.floor` or `jnp.round` from floats. Labels or token ids loaded as
  floats. An index array begun with `jnp.zeros`, or an empty `jnp.array([])`, both float by default.
  Integers stored in one array with floats.
solutions:
  - >-
    Cast the index with `.astype(int)`. This cuts off the fraction, so apply `jnp.floor` or
    `jnp.round` first if that matters.
  - >-
    Keep indices integer from the start: divide with `//`, and create index arrays with `dtype=int`.
  - >-
    If the array is a mask of zeros and ones, cast it to `bool`. As integers it would select entries
    0 and 1.
exampleFix: |
  import jax.numpy as jnp

  table = jnp.array([10, 20, 30, 40])
  times = jnp.array([0.2, 1.7])

  # before
  values = table[jnp.floor(times / 0.5)]

  # after
  values = table[jnp.floor(times / 0.5).astype(int)]
  assert values.tolist() == [10, 40]
tags: [indexing, dtypes]
backgroundTag: invalid-index
