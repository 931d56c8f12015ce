id: "fbe50b0e63b2"
repo: jax-ml/jax
slug: function-to-export-must-be-jitted
writtenBy: model
errorMessage: "Function to be exported must be the result of `jit` but is: {function}"
errorClass: ValueError
documentation: >-
  `export.export` takes static arguments and shardings from the object that `jax.jit` returns, so it
  needs that object itself. The end of the message shows what it got.
triggerScenarios: >-
  A plain function or a model's method is passed. A jitted function was wrapped again, in
  `functools.partial`, a `lambda` or `jax.grad`, which leaves an ordinary callable on the outside.
solutions:
  - >-
    Apply `jax.jit` last, around everything else: `export.export(jax.jit(f))`. Arrays bound with
    `functools.partial` are stored in the export as constants.
  - >-
    If you were binding a setting, list it in `static_argnames` of `jax.jit` and give its value with
    the example arguments when exporting.
exampleFix: |
  from functools import partial

  import jax
  import jax.numpy as jnp
  from jax import export

  @jax.jit
  def predict(weights, x):
      return weights @ x

  model = partial(predict, jnp.array([1.0, 2.0]))
  x = jnp.array([3.0, 4.0])

  # before
  export.export(model)(x)

  # after
  assert export.export(jax.jit(model))(x).call(x) == 11.0
tags: [export, jit]
backgroundTag: wrong-argument-type
