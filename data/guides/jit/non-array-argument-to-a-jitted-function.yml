id: "4f45c28ce93a"
repo: jax-ml/jax
slug: non-array-argument-to-a-jitted-function
writtenBy: model
errorMessage: "Error interpreting argument to {fun} as an abstract array. The problematic value is of type {type} and was passed to the function at {path}.\nThis typically means that a jit-wrapped function was called with a non-array argument, and this argument was not marked as static using the static_argnums or static_argnames parameters of jax.jit."
errorClass: TypeError
documentation: >-
  A jitted function takes arrays and numbers, and containers of them such as dicts, tuples and
  registered classes. One leaf of the arguments is something else. The path says which: `batch['name']`
  is an entry of the argument `batch`, and `self` means that a method was jitted.
triggerScenarios: >-
  A string, a function, a model or a configuration object passed as an ordinary argument. `@jax.jit` on
  a method of a plain class. A batch that still holds file names or text; if the type is
  `numpy.ndarray`, its dtype is string or object. A tensor or data frame from another library.
commonSituations: >-
  Passing an Equinox module that contains an activation function to `jax.jit`, or an optimiser as an
  argument of the training step.
solutions:
  - >-
    If the value is a setting or a function, name that parameter in `static_argnames`. It must be
    hashable, and each new value, including each newly created lambda, is compiled separately.
  - >-
    If it is your own class and holds arrays, make it a pytree, for example with
    `jax.tree_util.register_dataclass`. That also lets you jit its methods.
  - >-
    If it is part of a batch, drop the text fields before the call and convert foreign tensors with
    `np.asarray`.
  - >-
    For a library's model that mixes arrays with other objects, use the library's wrapper, such as
    `equinox.filter_jit`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  errors = jnp.array([1.0, 3.0])

  def loss(errors, reduction):
      squared = errors**2
      return squared.mean() if reduction == "mean" else squared.sum()

  # before
  jax.jit(loss)(errors, "mean")

  # after
  assert jax.jit(loss, static_argnames="reduction")(errors, "mean") == 5.0
preventionTips:
  - >-
    Marking `self` static makes the error go away, but the compiled method keeps the attribute values of
    its first call unless the object's hash and equality change with them.
references:
  - https://github.com/jax-ml/jax/pull/23860
tags: [jit, pytrees]
backgroundTag: static-argument-misuse
