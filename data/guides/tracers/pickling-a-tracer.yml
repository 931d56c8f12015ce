id: "09de1d93ec9f"
repo: jax-ml/jax
slug: pickling-a-tracer
writtenBy: model
errorMessage: "Abstract tracer value encountered where concrete value is expected: {tracer}\nThe error occurred in the __reduce__ method, which may indicate an attempt to serialize/pickle a traced value.{origin}"
errorClass: ConcretizationTypeError
documentation: >-
  `pickle` reached a tracer, which has no data to write. Either the saving happens inside a
  transformation, or the object being saved still holds a tracer that an earlier transformed call
  stored in it.
triggerScenarios: >-
  A checkpoint is written from within a jitted step. Or a jitted method assigned to `self`, and the
  object is later pickled, cached or sent to a worker process.
solutions:
  - fix: >-
      Return the values from the transformed function and pickle them outside it. If the failure is
      outside any transformation, find the attribute that was set during tracing by running that call
      under `jax.checking_leaks()`. To save from inside a compiled loop, pass the arrays to
      `jax.debug.callback`, which copies them to the host on each call.
exampleFix: |
  import pickle

  import jax
  import jax.numpy as jnp

  params = jnp.array([1.0, 2.0])

  # before
  @jax.jit
  def step(params):
      pickle.dumps(params / 2)
      return params / 2

  step(params)

  # after
  saved = pickle.dumps(jax.jit(lambda params: params / 2)(params))
  assert pickle.loads(saved).tolist() == [0.5, 1.0]
tags: [jit, tracing]
backgroundTag: concrete-value-required
