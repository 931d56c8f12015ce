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
symptoms:
  - jit
  - static_argnums
  - static_argnames
  - cannot mark a list or dict as static in jit
  - config dataclass as a static argument fails
  - making an array static does not work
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
  - cause: A static argument is a list, or an object with a list in it.
    fix: >-
      Pass a tuple: `tuple(sizes)`. For lists inside an object, convert each one.
    sign: >-
      The last line says `unhashable type: 'list'`.
    when:
      text: [<class 'list'>, 'unhashable type: ''list''']
      unless: {text: ['# attributes', Flax Module, Array(]}
    example: |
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
  - cause: A Linen module that is a static argument has a list, a dict or an array as a field.
    fix: >-
      Build it with tuples, as in `MLP(features=(64, 10))`, and `flax.core.FrozenDict` for dicts. Or
      stop passing the module, and use it from the enclosing scope.
    sign: The message prints the module with its attributes.
    when: {text: ['# attributes', Flax Module], unless: {text: TrainState'>}}
  - cause: The settings are in a dict or in a dataclass that is not frozen.
    fix: >-
      Hold them in a `@dataclasses.dataclass(frozen=True)` with hashable fields. Or bind the object
      with `functools.partial` and jit the result once; later changes to it are then ignored. If it
      holds arrays, take it out of the static arguments instead.
    sign: The type is `dict` or your configuration class.
    when:
      text: [<class 'dict'>, <class '__main__.]
      unless: {text: ['# attributes', Flax Module, Array(, TrainState'>, 'unhashable type: ''list''']}
    example: |
      import dataclasses

      import jax
      import jax.numpy as jnp

      head = jax.jit(lambda x, config: x[: config.size], static_argnames="config")

      # before
      @dataclasses.dataclass
      class Config:
          size: int

      head(jnp.arange(4), Config(2))

      # after
      @dataclasses.dataclass(frozen=True)
      class Config:
          size: int

      assert head(jnp.arange(4), Config(2)).tolist() == [0, 1]
  - cause: An argument that holds data or weights is marked static.
    fix: >-
      Remove it from `static_argnums`; positions start at 0, and `self` counts. Its shape stays
      available while tracing. If the array really is a setting, pass `int(x)` or `tuple(x.tolist())`.
    sign: The object is an array, or holds arrays.
    when:
      - {text: [<class 'numpy.ndarray'>, ArrayImpl'>, DeviceArray'>, TrainState'>]}
      - {text: Array(, unless: {text: ['# attributes', Flax Module, '*Tracer''>']}}
    example: |
      import jax
      import numpy as np

      def head(count, x):
          return x[:count]

      # before
      jax.jit(head, static_argnums=1)(2, np.arange(4))

      # after
      assert jax.jit(head, static_argnames="count")(2, np.arange(4)).tolist() == [0, 1]
  - cause: An outer transformation traced a value that an inner function needs static.
    fix: >-
      Make it static in the outermost `jax.jit` too, or close over it in place of passing it through a
      loop or `jax.vmap`.
    sign: The type's name ends in `Tracer`.
    when: {text: '*Tracer''>'}
references:
  - https://github.com/jax-ml/jax/issues/6233
  - https://github.com/jlin816/dynalang/issues/10
  - https://github.com/patrick-kidger/equinox/issues/1089
tags: [jit]
backgroundTag: static-argument-misuse
