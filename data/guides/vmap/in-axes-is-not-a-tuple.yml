id: "d416787efb4b"
repo: jax-ml/jax
slug: in-axes-is-not-a-tuple
writtenBy: model
errorMessage: "vmap in_axes must be an int, None, or a tuple of entries corresponding to the positional arguments passed to the function, but got {in_axes}."
errorClass: TypeError
documentation: >-
  The top level of `in_axes` describes the argument list, so it can only be one axis for everything
  or a sequence with an entry per argument. Dictionaries and other containers are allowed one level
  down. This is checked when `jax.vmap` is applied, before any call.
triggerScenarios: >-
  A dictionary or dataclass of axes for a function's only argument, without the enclosing tuple. A
  dictionary keyed by parameter name. Data passed to `jax.vmap` itself, as in `jax.vmap(f, x)`.
solutions:
  - >-
    Wrap the container in a tuple, with the trailing comma: `in_axes=(axes,)`.
  - >-
    Give axes in the order of the parameters, as in `in_axes=(0, None)`; they cannot be given by
    name.
  - >-
    If the message shows your data, move it to a second call: `jax.vmap(f)(x)`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  def distance(state):
      return state["speed"] * state["time"]

  state = {"speed": jnp.array([1.0, 2.0]), "time": 3.0}
  axes = {"speed": 0, "time": None}

  # before
  jax.vmap(distance, in_axes=axes)(state)

  # after
  assert jax.vmap(distance, in_axes=(axes,))(state).tolist() == [3.0, 6.0]
tags: [vmap, pytrees]
backgroundTag: wrong-argument-type
