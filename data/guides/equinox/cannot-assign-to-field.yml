id: "05f7db1bfb3b"
repo: patrick-kidger/equinox
slug: cannot-assign-to-field
writtenBy: model
errorMessage: "cannot assign to field '{name}'"
errorClass: FrozenInstanceError
shared: true
common: 28
symptoms:
  - cannot change the weights of an Equinox model
  - setting an attribute on an eqx.Module fails
  - replacing a layer of a built Equinox model fails
  - updating self in an Equinox method is refused
documentation: >-
  Code assigned to an attribute of an `eqx.Module`, which is a frozen dataclass. Only `__init__` or
  `__post_init__` may set an attribute, and only one that the class body declares. To change a
  module afterwards, you build a new one.
triggerScenarios: >-
  `model.weight = ...` to load or initialise weights, `self.count += 1` in `__call__`, or `self.layers
  = ...` in an `__init__` whose class has no line `layers: list`.
commonSituations: >-
  Code ported from PyTorch, where a module takes any attribute at any time. Python prints the same words
  for every frozen dataclass.
solutions:
  - cause: A field is assigned after its module was built.
    fix: >-
      Make an updated copy and keep it: `model = eqx.tree_at(lambda m: m.weight, model,
      new_weight)`. `tree_at` does not check the shape, so compare it with the old one. To switch
      dropout off, evaluate with `eqx.nn.inference_mode(model)` and go on training the original.
    sign: The line assigns to a field of a finished model or layer.
    when:
      - {source: '=', unless: {source: self.*}}
      - {source: [.weight =, .bias =], unless: {source: [self.weight =, self.bias =]}}
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      layer = eqx.nn.Linear(2, 1, key=jax.random.key(0))

      # before
      layer.weight = jnp.array([[1.0, 2.0]])

      # after
      layer = eqx.tree_at(lambda m: m.weight, layer, jnp.array([[1.0, 2.0]]))
      assert layer.weight.tolist() == [[1.0, 2.0]]
  - cause: >-
      `__init__` sets an attribute that the class does not declare.
    fix: >-
      Declare it as a field in the class body, such as `weight: jax.Array`, spelled as in
      `__init__`. A float array in a field is trained; read one that must stay fixed through
      `jax.lax.stop_gradient`, and keep it out of weight decay. To set a field of a finished layer,
      use `eqx.tree_at`.
    sign: The assignment is in `__init__` or `__post_init__`.
    when:
      function: [__init__, __post_init__]
      source: self.*
      unless: {source: [.weight =, .bias =], unless: {source: [self.weight =, self.bias =]}}
    only: {function: [__init__, __post_init__]}
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      # before
      class Scale(eqx.Module):
          def __init__(self):
              self.weight = jnp.array(2.0)

      Scale()

      # after
      class Scale(eqx.Module):
          weight: jax.Array

          def __init__(self):
              self.weight = jnp.array(2.0)

      assert Scale().weight == 2.0
  - cause: A method updates `self`, to keep a counter or a running value.
    fix: >-
      Return the new value with the output and pass it in on the next call, or return
      `eqx.tree_at(lambda m: m.count, self, self.count + 1)` as the new module. A value that is
      needed only within the call can be a local variable.
    sign: The line assigns through `self`, outside `__init__`.
    when:
      source: self.*
      unless:
        - {function: [__init__, __post_init__]}
        - {source: [.weight =, .bias =], unless: {source: [self.weight =, self.bias =]}}
    example: |
      import equinox as eqx

      # before
      class Counter(eqx.Module):
          count: int

          def step(self):
              self.count += 1

      Counter(0).step()

      # after
      class Counter(eqx.Module):
          count: int

          def step(self):
              return eqx.tree_at(lambda m: m.count, self, self.count + 1)

      assert Counter(0).step().step().count == 2
references:
  - https://github.com/patrick-kidger/equinox/issues/37
tags: [modules]
backgroundTag: equinox-modules
