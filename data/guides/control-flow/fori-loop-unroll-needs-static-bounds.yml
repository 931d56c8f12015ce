id: "b1ecc68485ad"
repo: jax-ml/jax
slug: fori-loop-unroll-needs-static-bounds
writtenBy: model
errorMessage: "Can only use `unroll` in `fori_loop` if the loop bounds are statically known."
errorClass: ValueError
documentation: >-
  Unrolling writes out several copies of the body, which requires knowing the number of iterations
  when compiling. With a traced bound, `lax.fori_loop` becomes a while loop, and that has no
  unrolled form.
triggerScenarios: >-
  A bound is an argument of a jitted function, the index of an outer loop, or a value read inside a
  Pallas kernel, and `unroll` is `True` or greater than 1.
solutions:
  - fix: >-
      Make both bounds Python integers, through `static_argnames` or by reading them from a shape. A
      new bound means a new compilation. Or remove `unroll` if the bounds must vary at run time. The
      result is the same, with more loop overhead when the body is small.
exampleFix: |
  import jax
  from jax import lax

  def triangle(n):
      return lax.fori_loop(0, n, lambda i, total: total + i, 0, unroll=2)

  # before
  jax.jit(triangle)(5)

  # after
  assert jax.jit(triangle, static_argnames="n")(5) == 10
tags: [control-flow, jit]
backgroundTag: concrete-value-required
