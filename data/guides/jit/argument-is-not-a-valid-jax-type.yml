id: "b04ff1648b31"
repo: jax-ml/jax
slug: argument-is-not-a-valid-jax-type
writtenBy: model
errorMessage: "Argument '{x}' of type {type} is not a valid JAX type"
wordings:
  - "Argument '{x}' of type '{type}' is not a valid JAX type"
  - "Argument '{arg}' of type {type} is not a valid JAX type."
  - "Argument of type {type} is not a valid JAX type."
errorClass: TypeError
documentation: >-
  A value that JAX has to treat as an array is not a numeric array or a number. The message prints the
  value and its type, not the parameter's name, and it may be one leaf deep inside a dict or a model.
  The check applies to what you differentiate, to the carries and operands of control flow, and to
  `jax.device_put`.
triggerScenarios: >-
  A string, function or custom object stored among the parameters or in a loop's state. A NumPy array of
  strings or objects, such as the ids in a batch. The model passed as the first argument of a function
  given to `jax.grad`. In older releases, also `None` or a list passed to a `jax.lax` operation, or a
  string passed to a jitted function.
commonSituations: >-
  Restoring a checkpoint and passing on placeholders or metadata in place of the arrays. If the type is
  one of JAX's internal classes, such as `Zero`, suspect a library that does not match your JAX release.
solutions:
  - >-
    Separate the arrays from everything else. Pass only the arrays in the differentiated argument or the
    carry, and supply strings and functions as other arguments or from the enclosing scope.
  - >-
    If the type is your own container of arrays, register it, for example with
    `jax.tree_util.register_dataclass`, and mark its other fields static.
  - >-
    If it is data in another form, such as a data frame or an object array, convert it with
    `np.asarray(x, dtype=np.float32)`, and encode text as integers.
exampleFix: |
  import jax
  import jax.numpy as jnp

  activations = {"relu": jax.nn.relu, "tanh": jnp.tanh}

  # before
  def predict(params, x):
      return activations[params["activation"]](params["weight"] * x)

  jax.grad(predict)({"weight": 2.0, "activation": "relu"}, 3.0)

  # after
  def predict(params, x, activation):
      return activations[activation](params["weight"] * x)

  assert jax.grad(predict)({"weight": 2.0}, 3.0, "relu")["weight"] == 3.0
preventionTips:
  - >-
    `jax.tree.map(type, tree)` shows the type of every leaf in its place, which finds the stray one in a
    large structure.
references:
  - https://github.com/google/flax/issues/1492
  - https://github.com/Physical-Intelligence/openpi/issues/312
  - https://github.com/pyro-ppl/numpyro/issues/1078
tags: [jit, pytrees, autodiff]
backgroundTag: wrong-argument-type
