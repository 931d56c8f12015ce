id: "cd6554413739"
repo: jax-ml/jax
slug: cond-predicate-must-be-a-scalar
writtenBy: model
errorMessage: "Pred must be a scalar, got {pred} of {shape_or_type}"
errorClass: TypeError
documentation: >-
  `lax.cond` makes one decision for the whole call, so its first argument must have shape `()`. It
  does not choose element by element, and it rejects shape `(1,)` too. The end of the message gives
  the shape, or the Python type, of what it received.
triggerScenarios: >-
  The condition compares a whole array. A flag kept a batch axis, or an axis of size one from
  `keepdims=True` or `jnp.zeros(1)`. A list or tuple was passed as the condition.
solutions:
  - >-
    For a separate choice at each element, use `jnp.where(condition, a, b)`, which evaluates both
    alternatives.
  - >-
    For a single decision, reduce the condition with `jnp.any` or `jnp.all`, or drop an axis of size
    one with `jnp.squeeze`.
  - >-
    For one decision per example with structured results, write the function for a single example
    and apply `jax.vmap`. Both branches then run for all examples.
exampleFix: |
  import jax.numpy as jnp
  from jax import lax

  x = jnp.array([-2.0, 3.0])

  # before
  y = lax.cond(x > 0, lambda v: v, lambda v: 0.5 * v, x)

  # after
  y = jnp.where(x > 0, x, 0.5 * x)
  assert y.tolist() == [-1.0, 3.0]
tags: [control-flow]
backgroundTag: wrong-rank
