id: "2af131bf3dcf"
repo: jax-ml/jax
slug: unexpected-tracer-escaped
writtenBy: model
errorMessage: "Encountered an unexpected tracer. A function transformed by JAX had a side effect, allowing for a reference to an intermediate value with type {aval} wrapped in a {tracer_type} to escape the scope of the transformation.\nJAX transformations require that functions explicitly return their outputs, and disallow saving intermediate values to global state.{origin}\nTo catch the leak earlier, try setting the environment variable JAX_CHECK_TRACER_LEAKS or using the `jax.checking_leaks` context manager.{detail}"
wordings:
  - "Encountered an unexpected tracer. A function transformed by JAX had a side effect, allowing for a reference to an intermediate value with {type} to escape the scope of the transformation."
  - "Encountered an unexpected tracer. Perhaps this tracer escaped through global state from a previously traced function."
  - "Different traces at same level: {tracer}, {trace}"
  - "Can't lift level {tracer} to {trace}"
  - "Can't lift sublevels {inner} to {outer}"
  - "Can't lift Traced<{tracer} to {trace}"
errorClass: UnexpectedTracerError
common: 2
documentation: >-
  A value made inside a traced function was stored somewhere outside it, and was used after that trace
  had ended. The traceback shows the later use, which is usually innocent. The place to fix is in the
  message: the function being traced when the value leaked, and the line that created the value.
triggerScenarios: >-
  Assigning to `self.something` or a global, or appending to an outer list, inside `jax.jit` or a loop
  body. A cache or lazily initialised attribute that is first filled during tracing. On recent releases,
  also a custom derivative rule that closes over a traced value.
commonSituations: >-
  An object that splits and stores its own random key; a leaked type of `uint32[2]` or `key<fry>[]`
  points to that. Flax or Haiku modules that create or change state inside a raw JAX transformation.
solutions:
  - >-
    Return the new value from the function and store it outside, passing it back in on the next call. In
    `jax.lax.scan`, put it in the carry or the per-step output.
  - >-
    If you cannot find the assignment, run the first call under `with jax.checking_leaks():`. It fails
    as the leaking function returns and lists the objects that hold the tracer.
  - >-
    If a cached constant leaks, build it before tracing, with NumPy, or under
    `jax.ensure_compile_time_eval()`.
  - >-
    Around stateful modules, use the library's own versions of the transformations, such as
    `flax.linen.scan` or `haiku.scan`, which pass the state through for you.
exampleFix: |
  import jax
  import jax.numpy as jnp

  state = {"total": jnp.array(0.0)}

  # before
  @jax.jit
  def record(x):
      state["total"] = state["total"] + x

  record(2.0)
  mean = state["total"] / 2

  # after
  @jax.jit
  def record(state, x):
      return {"total": state["total"] + x}

  state = record(state, 2.0)
  state = record(state, 4.0)
  assert state["total"] / 2 == 3.0
preventionTips:
  - >-
    The stale tracer stays where it was stored. In a notebook, create the object again after you fix the
    function.
references:
  - https://github.com/jax-ml/jax/pull/4312
tags: [jit, tracing]
backgroundTag: leaked-tracer
