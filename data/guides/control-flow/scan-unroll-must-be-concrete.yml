id: "8b171f17c2ce"
repo: jax-ml/jax
slug: scan-unroll-must-be-concrete
writtenBy: model
errorMessage: "Abstract tracer value encountered where concrete value is expected: {tracer}\nThe `unroll` argument to `scan` expects a concrete `int` or `bool` value.{origin}"
errorClass: ConcretizationTypeError
documentation: >-
  `unroll` sets how many copies of the loop body go into the compiled program, so `lax.scan` needs
  it while tracing. The value that you passed is traced; the lines after the message say where it
  came from.
triggerScenarios: >-
  The unroll factor is a non-static argument of a jitted function, or a leaf of a configuration dict
  passed to one.
solutions:
  - fix: >-
      Name the argument in `static_argnames` of `jax.jit`. Each new factor compiles the function
      again. Or leave `unroll` out. It tunes speed and compile time and does not change what the loop
      computes.
exampleFix: |
  import jax
  import jax.numpy as jnp

  def total(xs, unroll):
      return jax.lax.scan(lambda acc, x: (acc + x, None), 0.0, xs, unroll=unroll)[0]

  xs = jnp.arange(4.0)

  # before
  jax.jit(total)(xs, 2)

  # after
  assert jax.jit(total, static_argnames="unroll")(xs, 2) == 6.0
tags: [control-flow, jit]
backgroundTag: concrete-value-required
