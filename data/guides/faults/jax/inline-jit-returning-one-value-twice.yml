id: inline-jit-returning-one-value-twice
repo: jax-ml/jax
slug: inline-jit-returning-one-value-twice
writtenBy: model
errorMessage: "assert len(self.tracer_to_var) == len(set(self.tracer_to_var.values()))"
errorClass: AssertionError
shared: true
package: jax
since: 0.4.31
fixedIn: 0.4.33
when: {frames: jax/_src/interpreters/partial_eval.py, function: to_jaxpr}
documentation: >-
  Tracing a function under `jit(..., inline=True)` failed when it returned the same computed value twice. The
  `AssertionError` has no message, and shows its line only with `JAX_TRACEBACK_FILTERING=off`.
workaround: >-
  Leave out `inline=True`, or return the value once.
reproduction: |
  import jax

  jax.config.update("jax_traceback_filtering", "off")

  def both(x):
      square = x * x
      return square, square

  first, second = jax.jit(lambda x: jax.jit(both, inline=True)(x))(3.0)
  assert first == second == 9
references:
  - https://github.com/jax-ml/jax/issues/22944
tags: [jit]
backgroundTag: known-bug
