id: "a267c778fe3a"
repo: jax-ml/jax
slug: tracer-used-as-a-python-index
writtenBy: model
errorMessage: "The __index__() method was called on {tracer}{origin}"
wordings:
  - "The __index__() method was called on the JAX Tracer object {tracer}"
errorClass: TracerIntegerConversionError
documentation: >-
  Python calls `__index__()` when it needs a true integer: for `range`, to index a list or a tuple, or
  for a size. The integer here is traced, so its value will exist only when the compiled code runs. The
  rest of the message names the argument it depends on, or the operations that produced it.
triggerScenarios: >-
  `range(n)` where `n` is an argument of a jitted function or is computed from one. A Python list
  indexed by the counter of `jax.lax.fori_loop` or `jax.lax.scan`, or by a value mapped with `jax.vmap`.
  A traced axis given to a function such as `jnp.argmax`.
solutions:
  - >-
    For a loop with a traced count, replace `for i in range(n)` with `jax.lax.fori_loop`. It compiles
    once for all counts, but `jax.grad` cannot go through it while the count is traced.
  - >-
    If the integer is a setting, declare it in `static_argnames`. A Python loop is then unrolled, so a
    large count compiles slowly.
  - >-
    To pick from a list of numbers or same-shaped arrays, make it one array first:
    `jnp.asarray(items)[i]`.
  - >-
    To pick from a list of functions, use `jax.lax.switch(i, functions, x)`. They must all return the
    same shapes and dtypes.
exampleFix: |
  import jax

  # before
  @jax.jit
  def decay(y, steps):
      for _ in range(steps):
          y = y - 0.5 * y
      return y

  decay(8.0, 3)

  # after
  @jax.jit
  def decay(y, steps):
      return jax.lax.fori_loop(0, steps, lambda _, y: y - 0.5 * y, y)

  assert decay(8.0, 3) == 1.0
references:
  - https://github.com/jax-ml/jax/issues/25186
tags: [jit, tracing, indexing]
backgroundTag: concrete-value-required
