id: "8b77864b9333"
repo: jax-ml/jax
slug: safe-map-length-mismatch
writtenBy: model
errorMessage: "safe_map() argument {index} is shorter than argument 1"
wordings:
  - "safe_map() argument {index} is longer than argument 1"
errorClass: ValueError
documentation: >-
  Inside JAX, a function was being applied across several lists at once and they were not equally
  long. The message says nothing about what the lists were: typically they are an array's axes and
  the sizes given for them, or a traced program's inputs and the values supplied.
triggerScenarios: >-
  `lax.dynamic_slice` was given fewer or more sizes than the array has axes. On older releases, a
  jaxpr was evaluated without its constants or with unflattened arguments. JAX and a library built
  on its internals are out of step, or a JAX release has a regression.
solutions:
  - >-
    Supply one size for every axis in the failing call, using the full length for axes you want to
    keep whole.
  - >-
    If unchanged code broke after an upgrade, move to the latest JAX and update the libraries in the
    traceback with it. JAX 0.4.27 had a bug that raised this in Equinox code.
  - >-
    When evaluating a jaxpr yourself, pass its constants and then `*jax.tree.leaves(args)`.
exampleFix: |
  import jax.numpy as jnp
  from jax import lax

  table = jnp.arange(6).reshape(3, 2)

  # before
  rows = lax.dynamic_slice(table, (1, 0), (2,))

  # after
  rows = lax.dynamic_slice(table, (1, 0), (2, table.shape[1]))
  assert rows.tolist() == [[2, 3], [4, 5]]
references:
  - https://github.com/patrick-kidger/equinox/issues/716
tags: [pytrees, lax]
backgroundTag: length-mismatch
