id: "b797fa3f6beb"
repo: jax-ml/jax
slug: select-cases-must-have-same-shapes
writtenBy: model
errorMessage: "select cases must have the same shapes, got [{shapes}]."
wordings:
  - "select on_true and on_false must have the same shape, got {first} and {second}."
errorClass: TypeError
compare: shapes
documentation: >-
  `lax.select` and `lax.select_n` do not broadcast their alternatives, not even a scalar. For
  `lax.select` the message lists the false case first and the true case second, the reverse of the
  call.
triggerScenarios: >-
  A plain number such as `0.0` as one alternative. Alternatives that differ by a batch axis.
solutions:
  - >-
    Use `jnp.where(condition, a, b)`, which broadcasts all three arguments.
  - >-
    To keep `lax.select`, expand the smaller alternative with `jnp.full_like(x, value)` or
    `jnp.broadcast_to`.
exampleFix: |
  import jax.numpy as jnp
  from jax import lax

  x = jnp.array([-1.0, 2.0, -3.0])

  # before
  y = lax.select(x > 0, x, 0.0)

  # after
  y = jnp.where(x > 0, x, 0.0)
  assert y.tolist() == [0.0, 2.0, 0.0]
tags: [lax]
backgroundTag: shape-mismatch
