id: "ff28dbbdf0a6"
repo: jax-ml/jax
slug: fori-loop-bounds-types-differ
writtenBy: model
errorMessage: "lower and upper arguments to fori_loop must have equal types, got {lower_dtype} and {upper_dtype}"
errorClass: TypeError
documentation: >-
  The counter of `lax.fori_loop` takes its dtype from the two bounds, and the message shows that
  they disagree, lower bound first. A Python `int` adapts to a signed integer bound on the other
  side, but not to a float or an unsigned one.
triggerScenarios: >-
  The upper bound is a float, from `/`, `jnp.ceil` or a literal like `1e4`. One bound is unsigned.
  With 64-bit mode on, one bound is an `int32` array and the other `int64`.
solutions:
  - >-
    Make the step count an integer: use `//` or `round` on Python numbers, and `.astype(int)` on
    arrays.
  - >-
    When both bounds are integer arrays, convert one to the other's type with `jnp.asarray(lower,
    upper.dtype)`.
exampleFix: |
  from jax import lax

  duration, dt = 2.0, 0.25

  def advance(i, x):
      return x + 3.0 * dt

  # before
  x = lax.fori_loop(0, duration / dt, advance, 0.0)

  # after
  x = lax.fori_loop(0, round(duration / dt), advance, 0.0)
  assert x == 6.0
tags: [control-flow, dtypes]
backgroundTag: dtype-mismatch
