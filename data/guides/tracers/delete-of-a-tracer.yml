id: "f7e1cc403a14"
repo: jax-ml/jax
slug: delete-of-a-tracer
writtenBy: model
errorMessage: "Abstract tracer value encountered where concrete value is expected: {tracer}\nThe delete() method was called on traced array with aval {aval}.{origin}"
wordings:
  - "Abstract tracer value encountered where concrete value is expected: {tracer}\nThe delete() method was called on the JAX Tracer object {self}"
errorClass: ConcretizationTypeError
documentation: >-
  `.delete()` frees the device memory behind an array. A traced value owns none, and in compiled
  code XLA decides when each buffer is released.
triggerScenarios: >-
  A helper that frees arrays to save memory is called from inside `jax.jit`, for example while
  parameters are being initialised.
solutions:
  - fix: >-
      Remove the call from the traced code. If the input must be freed, delete it after the jitted
      function returns. To let a result reuse the memory of an input, name that input in
      `donate_argnums`. It cannot be read afterwards.
exampleFix: |
  import jax
  import jax.numpy as jnp

  weights = jnp.array([1.0, 2.0])

  # before
  @jax.jit
  def to_half(w):
      half = w.astype(jnp.float16)
      w.delete()
      return half

  to_half(weights)

  # after
  half = jax.jit(lambda w: w.astype(jnp.float16))(weights)
  weights.delete()
  assert half.tolist() == [1.0, 2.0]
references:
  - https://github.com/danijar/dreamerv3/issues/5
tags: [jit, tracing]
backgroundTag: concrete-value-required
