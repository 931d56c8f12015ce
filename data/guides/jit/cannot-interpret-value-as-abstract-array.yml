id: "629d60cab6ae"
repo: jax-ml/jax
slug: cannot-interpret-value-as-abstract-array
writtenBy: model
errorMessage: "Cannot interpret value of type {type} as an abstract array; it does not have a dtype attribute"
errorClass: TypeError
documentation: >-
  A leaf of the arguments is not an array: it has no shape or dtype, and its type is not registered
  as a pytree. The message shows that type. Older releases raised this from `jax.jit` itself; now it
  comes from functions such as `jax.checkpoint` and `jax.device_put`.
triggerScenarios: >-
  An instance of a plain class or an unregistered dataclass passed as an argument, including `self` of a
  decorated method. A function passed as an argument, in which case the type is `function` or
  `PjitFunction`.
solutions:
  - cause: An instance of a plain class or an unregistered dataclass is passed as an argument.
    fix: >-
      If it holds arrays, make it a pytree with `typing.NamedTuple` or
      `jax.tree_util.register_dataclass`. If it never changes, like a Linen module or a configuration,
      list its position in `static_argnums`, or close over it. Do that with `self` only if its
      attributes are fixed: later calls keep the values of the first.
    sign: The class in the message is one that you defined.
    when: {text: [<class '__main__., <class 'flax.linen.]}
    example: |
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
  - cause: A function is an argument, or a leaf of one, as in an Equinox model.
    fix: >-
      For an Equinox model, use `eqx.filter_checkpoint` or `eqx.filter_jit`, and `eqx.filter_shard` in
      place of `jax.device_put`; elsewhere, pass only the arrays from `eqx.partition(model,
      eqx.is_array)`. Otherwise list the function's position in `static_argnums`, or bind it with
      `functools.partial` before transforming.
    sign: The type is `function`, `PjitFunction` or `custom_jvp`.
    when: {text: [custom_jvp'>, PjitFunction'>, <class 'function'>, <class 'method'>], unless: {frames: optax}}
    example: |
      import jax

      def block(activation, x):
          return 2 * activation(x)

      # before
      jax.checkpoint(block)(jax.nn.relu, 3.0)

      # after
      assert jax.checkpoint(block, static_argnums=0)(jax.nn.relu, 3.0) == 6.0
  - cause: A whole Equinox model, with its activation functions, was given to an Optax optimizer.
    fix: >-
      Pass `eqx.filter(model, eqx.is_array)` as the third argument of `optimizer.update`, as you do for `optimizer.init`.
      The updates still apply to the full model with `eqx.apply_updates`.
    sign: The value is a function, and the traceback goes through Optax.
    when: {text: [custom_jvp'>, PjitFunction'>, <class 'function'>], frames: optax}
    only: {frames: optax}
references:
  - https://github.com/patrick-kidger/equinox/issues/590
  - https://github.com/jax-ml/jax/issues/14740
tags: [jit, pytrees]
backgroundTag: wrong-argument-type
