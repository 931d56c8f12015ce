id: "629d60cab6ae"
repo: jax-ml/jax
slug: cannot-interpret-value-as-abstract-array
writtenBy: model
errorMessage: "Cannot interpret value of type {type} as an abstract array; it does not have a dtype attribute"
errorClass: TypeError
documentation: >-
  JAX unpacked the arguments down to their leaves and asked each for its shape and dtype. An object of
  the type shown has neither, and JAX does not know how to look inside it. Older releases raised this
  from `jax.jit` itself; now it comes from functions such as `jax.checkpoint` and `jax.device_put`.
triggerScenarios: >-
  An instance of a plain class or an unregistered dataclass passed as an argument, including `self` of a
  decorated method. A function passed as an argument, in which case the type is `function` or
  `PjitFunction`.
solutions:
  - >-
    If the object holds arrays, make it a pytree: derive it from `typing.NamedTuple`, or decorate the
    dataclass with `jax.tree_util.register_dataclass`. Its numeric fields are then traced.
  - >-
    If it is a function or a fixed configuration, list its position in `static_argnums`, or bind it with
    `functools.partial` before transforming.
  - >-
    To pass a function as an ordinary argument, wrap it in `jax.tree_util.Partial`.
exampleFix: |
  import dataclasses

  import jax

  @jax.checkpoint
  def layer(params, x):
      return params.weight * x + params.bias

  # before
  @dataclasses.dataclass
  class Params:
      weight: float
      bias: float

  layer(Params(2.0, 1.0), 3.0)

  # after
  @jax.tree_util.register_dataclass
  @dataclasses.dataclass
  class Params:
      weight: float
      bias: float

  assert layer(Params(2.0, 1.0), 3.0) == 7.0
references:
  - https://github.com/jax-ml/jax/issues/14740
tags: [jit, pytrees]
backgroundTag: wrong-argument-type
