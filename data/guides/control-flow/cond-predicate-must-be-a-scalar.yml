id: "cd6554413739"
repo: jax-ml/jax
slug: cond-predicate-must-be-a-scalar
writtenBy: model
errorMessage: "Pred must be a scalar, got {pred} of {shape_or_type}"
errorClass: TypeError
symptoms:
  - cond with an array condition fails
  - elementwise if else with lax.cond does not work
  - cannot branch on a vector of booleans with cond
documentation: >-
  `lax.cond` makes one decision for the whole call, so its first argument must have shape `()`. It
  does not choose element by element, and it rejects shape `(1,)` too. The end of the message gives
  the shape, or the Python type, of what it received.
triggerScenarios: >-
  The condition compares a whole array. A flag kept a batch axis, or an axis of size one from
  `keepdims=True` or `jnp.zeros(1)`. A list or tuple was passed as the condition.
solutions:
  - cause: The condition has one value for each element.
    fix: >-
      Use `jnp.where(condition, a, b)`, which evaluates both alternatives. For structured results,
      write the function for one example and apply `jax.vmap`. If you want a single decision, reduce
      the condition with `jnp.any` or `jnp.all`.
    sign: The shape in the message has more than one element.
    when: {text: of shape (, unless: {text: ['of shape (1,)', 'of shape (1, 1)']}}
    example: |
      import jax.numpy as jnp
      from jax import lax

      x = jnp.array([-2.0, 3.0])

      # before
      y = lax.cond(x > 0, lambda v: v, lambda v: 0.5 * v, x)

      # after
      y = jnp.where(x > 0, x, 0.5 * x)
      assert y.tolist() == [-1.0, 3.0]
  - cause: The condition is a single value that kept an axis of size one.
    fix: Pass `condition.squeeze()`, or create the value with shape `()`.
    sign: The message ends with `shape (1,)`.
    when: {text: ['of shape (1,)', 'of shape (1, 1)']}
    example: |
      import jax.numpy as jnp
      from jax import lax

      draw = jnp.full((1,), 0.2)

      # before
      lax.cond(draw < 0.5, lambda: 1, lambda: 0)

      # after
      assert lax.cond((draw < 0.5).squeeze(), lambda: 1, lambda: 0) == 1
tags: [control-flow]
backgroundTag: wrong-rank
