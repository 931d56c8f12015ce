id: "7c3e64ed8132"
repo: jax-ml/jax
slug: static-arguments-should-be-comparable
writtenBy: model
errorMessage: "static arguments should be comparable using __eq__.The following error was raised when comparing two objects of types {first} and {second}. The error was:\n{error}"
errorClass: ValueError
symptoms:
  - second jit call fails with a static object that holds arrays
  - static config with an array inside breaks the cache lookup
  - custom equality of a static argument crashes jit
documentation: >-
  To reuse compiled code, `jax.jit` compares each static argument with the one from an earlier call, and
  that `==` raised an exception or gave something that is neither true nor false. The first call has
  nothing to compare with, so the failure appears when a second object is passed.
triggerScenarios: >-
  A static object that holds an array and has a hand-written `__hash__`: comparing the arrays gives an
  array. An `__eq__` that assumes the other object is of the same class.
solutions:
  - >-
    Keep arrays out of the static object. Register a dataclass with `jax.tree_util.register_dataclass`,
    mark only the settings as static fields, and pass it as a non-static argument.
  - >-
    If the array must be static, store it as a tuple of numbers. Every change in its contents compiles
    the function again.
  - >-
    Make a custom `__eq__` check the other object's type and return one `bool`, using `np.array_equal`
    for arrays.
exampleFix: |
  import dataclasses

  import jax
  import jax.numpy as jnp

  # before
  @dataclasses.dataclass
  class Model:
      weights: jax.Array
      power: int

      def __hash__(self):
          return hash(self.power)

  predict = jax.jit(lambda model: model.weights**model.power, static_argnums=0)
  predict(Model(jnp.array([1.0, 2.0]), 2))
  predict(Model(jnp.array([3.0, 4.0]), 2))

  # after
  @jax.tree_util.register_dataclass
  @dataclasses.dataclass
  class Model:
      weights: jax.Array
      power: int = dataclasses.field(metadata={"static": True})

  predict = jax.jit(lambda model: model.weights**model.power)
  predict(Model(jnp.array([1.0, 2.0]), 2))
  assert predict(Model(jnp.array([3.0, 4.0]), 2)).tolist() == [9.0, 16.0]
tags: [jit]
backgroundTag: static-argument-misuse
