id: "e630992a04bc"
repo: jax-ml/jax
slug: nonzero-of-a-scalar
writtenBy: model
errorMessage: "Calling nonzero on 0d arrays is not allowed. Use jnp.atleast_1d(scalar).nonzero() instead."
errorClass: ValueError
documentation: >-
  `jnp.nonzero`, and `jnp.where` with one argument, return positions along each axis. The input is a
  scalar, which has no axes.
triggerScenarios: >-
  The condition collapsed to a single boolean, as when a Python list is compared with a number. A
  function meant for vectors receives one element, for instance under `jax.vmap`.
solutions:
  - >-
    If the condition compares a list, convert the list with `jnp.asarray` first so that each element
    is compared.
  - >-
    If a scalar is a valid input, wrap it in `jnp.atleast_1d`.
  - >-
    To choose between two values, use the three-argument `jnp.where(condition, a, b)`, which accepts
    scalars.
exampleFix: |
  import jax.numpy as jnp

  labels = [0, 1, 1]

  # before
  jnp.where(labels == 1)

  # after
  (positions,) = jnp.where(jnp.asarray(labels) == 1)
  assert positions.tolist() == [1, 2]
tags: [numpy, indexing]
backgroundTag: wrong-rank
