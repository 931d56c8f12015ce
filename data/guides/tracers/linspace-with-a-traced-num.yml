id: "5cb3b08fbf89"
repo: jax-ml/jax
slug: linspace-with-a-traced-num
writtenBy: model
errorMessage: "Abstract tracer value encountered where concrete value is expected: {tracer}\n'num' argument of jnp.linspace{origin}"
wordings:
  - "'num' argument of jnp.linspace"
errorClass: ConcretizationTypeError
symptoms:
  - linspace with a variable number of points fails in jit
  - cannot pass the grid resolution to a jitted function
  - evenly spaced time grid of dynamic length fails
documentation: >-
  `num` is the length of the result of `jnp.linspace`, so it has to be known while tracing. `start`
  and `stop` may be traced freely.
triggerScenarios: >-
  The number of points is a non-static argument of a jitted function, or is computed from a step
  size with `jax.numpy`.
solutions:
  - fix: >-
      Make the count a static argument. Each new count compiles the function again. If it follows from
      constants, compute it in Python, as in `round((stop - start) / step) + 1`. If it depends on the
      data, build `start + step * jnp.arange(max_points)` and mask the points past the end.
exampleFix: |
  import jax
  import jax.numpy as jnp

  def grid(stop, points):
      return jnp.linspace(0.0, stop, points)

  # before
  jax.jit(grid)(1.0, 3)

  # after
  assert jax.jit(grid, static_argnames="points")(1.0, 3).tolist() == [0.0, 0.5, 1.0]
references:
  - https://github.com/jax-ml/jax/issues/5208
tags: [jit, numpy]
backgroundTag: concrete-value-required
