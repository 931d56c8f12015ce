id: "09eb16b9dd19"
repo: jax-ml/jax
slug: scan-length-must-be-concrete
writtenBy: model
errorMessage: "Abstract tracer value encountered where concrete value is expected: {tracer}\nThe `length` argument to `scan` expects a concrete `int` value. For scan-like iteration with a dynamic length, use `while_loop` or `fori_loop`.{origin}"
wordings:
  - "The `length` argument to `scan` expects a concrete `int` value. For scan-like iteration with a dynamic length, use `while_loop` or `fori_loop`."
  - "The `length` argument to `scan` expects a concrete `int` value."
errorClass: ConcretizationTypeError
documentation: >-
  The length of a scan is the first dimension of its stacked outputs, and shapes must be known when
  compiling. The value you gave is traced, so it only exists once the program runs.
triggerScenarios: >-
  The step count is an ordinary argument of a jitted function. It is computed with `jnp` operations
  under `jax.jit`, or stored as a data field of a configuration pytree.
solutions:
  - >-
    List the step count in `static_argnames` of `jax.jit`. Each different count compiles its own
    program.
  - >-
    If you need only the final state, `lax.fori_loop(0, n, body, init)` accepts a traced `n`. It
    then cannot be differentiated in reverse mode.
  - >-
    Scan for a fixed maximum and hold the state still with `jnp.where(i < n, new, old)`. Gradients
    work, but every call pays for all the steps.
exampleFix: |
  import jax
  from jax import lax

  def decay(x, steps):
      return lax.scan(lambda x, _: (x / 2, x), x, None, length=steps)[1]

  # before
  jax.jit(decay)(8.0, steps=3)

  # after
  path = jax.jit(decay, static_argnames="steps")(8.0, steps=3)
  assert path.tolist() == [8.0, 4.0, 2.0]
tags: [control-flow, jit, tracing]
backgroundTag: concrete-value-required
