id: "de3820bd75cf"
repo: jax-ml/jax
slug: dlpack-of-a-tracer
writtenBy: model
errorMessage: "Abstract tracer value encountered where concrete value is expected: {tracer}\nThe __dlpack__() method was called on traced array with aval {aval}.{origin}"
errorClass: ConcretizationTypeError
documentation: >-
  DLPack hands another library a pointer to an array's memory. A tracer has no memory, and JAX could
  not record what the other library did with it.
triggerScenarios: >-
  A PyTorch, CuPy or NumPy routine is fed through `from_dlpack` inside `jax.jit`, `jax.grad` or
  `jax.vmap`.
solutions:
  - fix: >-
      Wrap the foreign code in `jax.pure_callback`, which runs it with real arrays. That costs a trip
      through the host, and derivatives need a `jax.custom_vjp` rule. Otherwise split the function,
      and exchange the array between two jitted calls.
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np

  x = jnp.array([3.0, 1.0, 2.0])

  def foreign_sort(x):
      return np.sort(np.from_dlpack(x))

  # before
  jax.jit(foreign_sort)(x)

  # after
  @jax.jit
  def sort(x):
      return jax.pure_callback(foreign_sort, jax.ShapeDtypeStruct(x.shape, x.dtype), x)

  assert sort(x).tolist() == [1.0, 2.0, 3.0]
tags: [jit, tracing, callbacks]
backgroundTag: concrete-value-required
