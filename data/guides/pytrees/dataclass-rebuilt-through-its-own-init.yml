id: dataclass-rebuilt-through-its-own-init
repo: jax-ml/jax
slug: dataclass-rebuilt-through-its-own-init
writtenBy: model
errorMessage: "{cls}.__init__() got an unexpected keyword argument '{name}'"
errorClass: TypeError
needsEvidence: true
documentation: >-
  JAX rebuilds a class under `register_dataclass` by calling it with each field as a keyword. That
  happens whenever an instance enters or leaves a transformation.
solutions:
  - cause: >-
      The registered dataclass has an `__init__` whose parameters are not its fields.
    fix: >-
      Move that constructor's work into a class method, and let `dataclasses` generate `__init__`. Keep
      conversions out of `__post_init__` too, since it runs again on every rebuild.
    sign: >-
      The traceback ends where JAX unflattens a pytree.
    when: {frames: jax/_src/flattree.py, function: unflatten}
    runOn: ["0.12.1"]
    example: |
      import dataclasses

      import jax
      import jax.numpy as jnp

      # before
      @jax.tree_util.register_dataclass
      @dataclasses.dataclass
      class Layer:
          weight: jax.Array

          def __init__(self, size):
              self.weight = jnp.ones(size)

      jax.jit(lambda layer: layer.weight.sum())(Layer(2))

      # after
      @jax.tree_util.register_dataclass
      @dataclasses.dataclass
      class Layer:
          weight: jax.Array

          @classmethod
          def create(cls, size):
              return cls(jnp.ones(size))

      assert jax.jit(lambda layer: layer.weight.sum())(Layer.create(2)) == 2.0
references:
  - https://github.com/jax-ml/jax/issues/25486
tags: [pytrees]
backgroundTag: pytree-registration
