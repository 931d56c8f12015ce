id: "d9c3e41b9390"
repo: jax-ml/jax
slug: argument-has-a-shape-but-no-data
writtenBy: model
errorMessage: "Argument '{name}' of shape {aval} of type {type} is not a valid JAX type."
errorClass: TypeError
documentation: >-
  The argument has a shape and a dtype, which was enough to trace the function, but it is not an array
  that JAX can run the function on. The first quoted part is its path among the arguments. The type is
  most often `ShapeDtypeStruct`, a description of an array with no contents.
triggerScenarios: >-
  Calling a jitted function with the result of `jax.eval_shape`. A model that was created abstractly and
  then only partly filled from a checkpoint. Another library's array-like object that has `shape` and
  `dtype` attributes.
solutions:
  - >-
    Replace the placeholders with real arrays: run the initialiser itself, or load the weights, before
    the call.
  - >-
    If you loaded a checkpoint, look up the path from the message in it. A parameter that is missing or
    renamed there is left as a placeholder.
  - >-
    If you only want to compile, pass the placeholders to `jax.jit(f).lower(...)` and call `.compile()`
    on the result.
  - >-
    If the type belongs to another library, convert the value with `np.asarray`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  def init():
      return {"weight": jnp.full(3, 2.0)}

  @jax.jit
  def predict(params, x):
      return params["weight"] @ x

  # before
  params = jax.eval_shape(init)
  predict(params, jnp.ones(3))

  # after
  params = init()
  assert predict(params, jnp.ones(3)) == 6.0
tags: [jit, export]
backgroundTag: wrong-argument-type
