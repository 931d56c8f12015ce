id: "2f431cad6200"
repo: jax-ml/jax
slug: returned-value-is-not-a-valid-jax-type
writtenBy: model
errorMessage: "function {function} traced for {transformation} returned a value of type {type}{extra}, which is not a valid JAX type"
errorClass: TypeError
documentation: >-
  Compiled code can hand back only arrays, so every leaf of a traced function's result must be an array
  or a number. If the message says "at output component", what follows is the index or key of the bad
  leaf in the result.
triggerScenarios: >-
  Returning an instance of a plain class or an unregistered dataclass. A status string among the
  outputs. Returning a function, sometimes by leaving off the parentheses as in `x.sum`.
solutions:
  - >-
    Return a container that JAX can unpack: a `typing.NamedTuple`, a dict, or a dataclass registered
    with `jax.tree_util.register_dataclass`.
  - >-
    Return an integer code or a boolean in place of a string, and translate it after the call.
  - >-
    If the type is `method` or `function`, check for a missing call. To return a function on purpose,
    wrap it in `jax.tree_util.Partial` with its arrays as arguments.
exampleFix: |
  import dataclasses
  from typing import NamedTuple

  import jax
  import jax.numpy as jnp

  @jax.jit
  def summarize(x):
      return Summary(x.min(), x.max())

  # before
  @dataclasses.dataclass
  class Summary:
      low: jax.Array
      high: jax.Array

  summarize(jnp.array([4, 1, 7]))

  # after
  class Summary(NamedTuple):
      low: jax.Array
      high: jax.Array

  assert summarize(jnp.array([4, 1, 7])).high == 7
tags: [jit, pytrees]
backgroundTag: wrong-argument-type
