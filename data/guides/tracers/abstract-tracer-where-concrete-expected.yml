id: "a06b57b357f3"
repo: jax-ml/jax
slug: abstract-tracer-where-concrete-expected
writtenBy: model
errorMessage: "Abstract tracer value encountered where concrete value is expected: {tracer}\n{context}{origin}"
errorClass: ConcretizationTypeError
common: 2
documentation: >-
  Something needed an actual number while JAX was tracing, and got a tracer, which has only a shape and
  a dtype. The second line of the message says what asked for the number. The lines after it say where
  the tracer came from: either it "depends on the value of the argument" named there, or it "became a
  tracer due to JAX operations" on the lines listed.
triggerScenarios: >-
  A setting that decides the shape of a result (a count, a width, an axis) is passed as an ordinary
  argument of a jitted function. Or it is computed with `jax.numpy` inside the function, which gives a
  tracer even when all the inputs are constants. Or it really depends on the data.
commonSituations: >-
  Hyperparameters kept in a dict or a training state that is passed through `jax.jit`, where every
  Python number becomes a traced array.
solutions:
  - >-
    If the message names an argument that is a setting, list it in `static_argnames` of `jax.jit` and
    pass a plain Python value. Each distinct value is compiled separately.
  - >-
    If the value "became a tracer due to JAX operations" on constants or shapes, compute it with Python
    or NumPy instead, or inside `with jax.ensure_compile_time_eval():`.
  - >-
    If it depends on the data, give the result a fixed maximum size and mask the unused part with
    `jnp.where`, or move that step out of the transformed function.
  - >-
    Inside `jax.lax.scan` or `jax.lax.cond`, let the body read the setting from the enclosing scope.
    Anything passed as a carry or an operand is traced.
exampleFix: |
  import jax
  import jax.numpy as jnp

  signal = jnp.array([4, 9])

  def add_border(signal, width):
      return jnp.pad(signal, width)

  # before
  jax.jit(add_border)(signal, 1)

  # after
  result = jax.jit(add_border, static_argnames="width")(signal, 1)
  assert result.tolist() == [0, 4, 9, 0]
preventionTips:
  - >-
    `jax.disable_jit()` lets you inspect real values in a debugger, but it hides this error without
    curing it.
tags: [jit, tracing]
backgroundTag: concrete-value-required
