id: "160bf391e9d2"
repo: jax-ml/jax
slug: more-than-one-ellipsis
writtenBy: model
errorMessage: "an index can only have a single ellipsis ('...')"
wordings:
  - "Multiple ellipses (...) not supported: {types}."
errorClass: IndexError
documentation: >-
  `...` stands for all the axes that the rest of the index leaves out. With two of them, there is no
  telling how many axes each should take.
triggerScenarios: >-
  An index tries to reach a middle axis with `x[..., i, ...]`. A tuple that already contains `...`
  is joined to another one.
solutions:
  - >-
    Keep one `...` and write `:` for each axis on the other side of the one that you select.
  - >-
    If the axis is a variable, use `jnp.take(x, i, axis=axis)`.
exampleFix: |
  import jax.numpy as jnp

  x = jnp.arange(8).reshape(2, 2, 2)

  # before
  x[..., 0, ...]

  # after
  assert x[..., 0, :].tolist() == [[0, 1], [4, 5]]
tags: [indexing]
backgroundTag: invalid-index
