id: "d69f3a61d01d"
repo: jax-ml/jax
slug: tracer-has-no-attribute
writtenBy: model
errorMessage: "{tracer_type} has no attribute {name}"
wordings:
  - "DynamicJaxprTracer has no attribute {name}"
  - "BatchTracer has no attribute {name}"
  - "JVPTracer has no attribute {name}"
  - "LinearizeTracer has no attribute {name}"
errorClass: AttributeError
documentation: >-
  Inside a transformation each array is replaced by a tracer, which offers the computing methods of
  `jax.Array` and little else. The attribute named either does not belong to JAX arrays at all, or
  describes real storage, as `device` does.
triggerScenarios: >-
  A method from PyTorch, TensorFlow or pandas, such as `unsqueeze`, `numpy` or `values`. `x.set(...)`
  written without `.at[...]`. Arguments in the wrong order, so that an array arrives where an object
  with fields was expected. Reading `x.device` while tracing.
solutions:
  - >-
    Use the JAX spelling: `jnp.expand_dims(x, axis)` for `unsqueeze`, `jnp.transpose` for `permute`,
    `x.at[i].set(v)` for an update.
  - >-
    If the attribute is a field of your own class, compare the call with the signature. A `jax.lax.scan`
    body takes the carry first, and a `jax.lax.fori_loop` body takes the counter first.
  - >-
    Move anything that concerns storage, such as `device` or conversion to NumPy, out to the code that
    receives the result.
exampleFix: |
  import jax
  import jax.numpy as jnp

  # before
  @jax.jit
  def add_batch_axis(x):
      return x.unsqueeze(0)

  add_batch_axis(jnp.array([1, 2]))

  # after
  @jax.jit
  def add_batch_axis(x):
      return jnp.expand_dims(x, 0)

  assert add_batch_axis(jnp.array([1, 2])).tolist() == [[1, 2]]
references:
  - https://github.com/AaltoML/BayesNewton/pull/20
tags: [jit, tracing]
backgroundTag: wrong-argument-type
