id: "20d4d83998e6"
repo: jax-ml/jax
slug: need-at-least-one-array-to-concatenate
writtenBy: model
errorMessage: "Need at least one array to concatenate."
errorClass: ValueError
documentation: >-
  The list given to `jnp.concatenate` is empty, so there is nothing to take the result's shape and
  dtype from. The fault usually lies in the code that should have filled the list.
triggerScenarios: >-
  A batching loop that ran zero times because the data set is smaller than one batch. A filter or
  file pattern that matched nothing. A pytree with no leaves.
solutions:
  - >-
    Make the loop that fills the list run. When batching, step with `range(0, len(data),
    batch_size)` so that a short batch is kept; a jitted function compiles once more for its shape.
  - >-
    If having no items is legitimate, start the list with an empty array of the right trailing shape
    and dtype, such as `jnp.zeros((0, width))`.
exampleFix: |
  import jax.numpy as jnp

  data = jnp.arange(5.0)
  size = 8

  # before
  parts = [2 * data[i * size : (i + 1) * size] for i in range(len(data) // size)]
  result = jnp.concatenate(parts)

  # after
  parts = [2 * data[i : i + size] for i in range(0, len(data), size)]
  assert jnp.concatenate(parts).tolist() == [0.0, 2.0, 4.0, 6.0, 8.0]
tags: [numpy]
backgroundTag: length-mismatch
