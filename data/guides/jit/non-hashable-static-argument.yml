id: "6928c8da190d"
repo: jax-ml/jax
slug: non-hashable-static-argument
writtenBy: model
errorMessage: "Non-hashable static arguments are not supported. An error occurred while trying to hash an object of type {type}, {value}. The error was:\n{error}"
wordings:
  - "Non-hashable static arguments are not supported. An error occurred during a call to '{function}' while trying to hash an object of type {type}, {value}. The error was:\n{error}"
  - "Non-hashable static arguments are not supported. An error occured during a call to '{function}' while trying to hash an object of type {type}, {value}. The error was:\n{error}"
  - "Non-hashable static arguments are not supported. An error occured while trying to hash an object of type {type}, {value}. The error was:\n{error}"
errorClass: ValueError
documentation: >-
  `jax.jit` finds compiled code by hashing the static arguments, and one of them has no hash. The
  message gives its type and value, and the last line names the innermost part that failed, which may be
  a field of it. Many of JAX's own functions are jitted with static parameters, so you can get this
  without using `jax.jit` yourself.
triggerScenarios: >-
  A list, dict, array or non-frozen dataclass given for a static parameter. A `static_argnums` that
  points at the wrong position, often because `self` counts as 0. If the type is a tracer, an outer
  transformation traced a value that an inner function needs static.
commonSituations: >-
  Configuration loaded from JSON or YAML, where sequences arrive as lists. A model with a list or dict
  field that is passed as a static argument.
solutions:
  - >-
    Pass an immutable equivalent: a tuple for a list, `int(x)` for a scalar array, a
    `dataclasses.dataclass(frozen=True)` with hashable fields for a dict of settings.
  - >-
    If the argument is an array of data, remove it from `static_argnums` or `static_argnames`. Its shape
    stays available while tracing.
  - >-
    If the type is a tracer, make the value static in the outer `jax.jit` as well, or close over it
    instead of passing it through the loop or `jax.vmap`.
  - >-
    If the object never changes, bind it with `functools.partial` and jit the result once. Later changes
    to the object will not cause a new compilation.
exampleFix: |
  from functools import partial

  import jax
  import jax.numpy as jnp

  @partial(jax.jit, static_argnames="shape")
  def to_grid(x, shape):
      return x.reshape(shape)

  config = {"shape": [2, 2]}

  # before
  to_grid(jnp.arange(4), config["shape"])

  # after
  assert to_grid(jnp.arange(4), tuple(config["shape"])).tolist() == [[0, 1], [2, 3]]
references:
  - https://github.com/jax-ml/jax/issues/6233
  - https://github.com/jlin816/dynalang/issues/10
  - https://github.com/patrick-kidger/equinox/issues/1089
tags: [jit]
backgroundTag: static-argument-misuse
