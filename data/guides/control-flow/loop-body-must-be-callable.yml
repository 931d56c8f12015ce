id: "83d895b87cab"
repo: jax-ml/jax
slug: loop-body-must-be-callable
writtenBy: model
errorMessage: "lax.scan: f argument should be a callable."
wordings:
  - "lax.while_loop: body_fun and cond_fun arguments should be callable."
  - "lax.fori_loop: body_fun argument should be callable."
  - "scan: f argument should be a callable."
errorClass: TypeError
documentation: >-
  JAX's loops take functions, which they trace themselves. Something else stands in that position,
  usually a value.
triggerScenarios: >-
  The function was called instead of passed, or the arguments are out of order. The orders are
  `scan(f, init, xs)`, `while_loop(cond_fun, body_fun, init_val)` and `fori_loop(lower, upper,
  body_fun, init_val)`.
solutions:
  - fix: >-
      Pass the function itself, without parentheses, in the position given above. To supply extra
      arguments, wrap it in a `lambda` or `functools.partial`. A condition such as `i < 10` must be
      wrapped too.
exampleFix: |
  import jax
  import jax.numpy as jnp

  def add(total, x):
      return total + x, None

  # before
  jax.lax.scan(0, add, jnp.arange(4))

  # after
  total, _ = jax.lax.scan(add, 0, jnp.arange(4))
  assert total == 6
tags: [control-flow]
backgroundTag: wrong-argument-type
