id: "fa1d6add1336"
repo: jax-ml/jax
slug: is-deleted-of-a-tracer
writtenBy: model
errorMessage: "Abstract tracer value encountered where concrete value is expected: {tracer}\nThe is_deleted() method was called on traced array with shape {aval}.{origin}"
errorClass: ConcretizationTypeError
documentation: >-
  `is_deleted()` asks whether an array's device memory has been freed or donated. Inside a
  transformation the argument is a tracer, which owns no memory to ask about.
triggerScenarios: >-
  A check against reusing donated arrays sits inside the jitted function. A helper that tests
  `isinstance(x, jax.Array)` first gets here too, because tracers pass that test.
solutions:
  - fix: >-
      Make the check in ordinary Python, before calling the jitted function. In a helper used both
      inside and outside `jax.jit`, skip the check when `isinstance(x, jax.core.Tracer)`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  params = jnp.array([1.0, 2.0])

  # before
  @jax.jit
  def step(params):
      assert not params.is_deleted()
      return params * 0.5

  step(params)

  # after
  @jax.jit
  def step(params):
      return params * 0.5

  assert not params.is_deleted()
  assert step(params).tolist() == [0.5, 1.0]
tags: [jit, tracing]
backgroundTag: concrete-value-required
