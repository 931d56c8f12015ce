id: "d924bd558372"
repo: google/flax
slug: name-in-use
writtenBy: model
errorMessage: "Could not create {key_type} \"{value}\" in Module {module_name}: Name in use."
errorClass: NameInUseError
symptoms:
  - two Flax layers have the same name
  - creating Linen parameters in a loop fails on the second one
  - duplicate submodule name in a Linen model
documentation: >-
  Within one module, each sublayer, parameter and variable needs a name of its own, because the name is its
  key in the variables.
solutions:
  - cause: >-
      Two layers or parameters get the same name, often in a loop.
    fix: >-
      Number them, as in `name=f"dense_{i}"`, or omit a layer's `name`. To share weights, create the layer
      once and call that object twice. In `setup()`, do not reuse the name of another attribute.
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      x = jnp.ones(1)

      # before
      class Net(nn.Module):
          @nn.compact
          def __call__(self, x):
              return [nn.Dense(1, name="head", kernel_init=nn.initializers.ones)(x) for i in range(2)]

      Net().init(jax.random.key(0), x)

      # after
      class Net(nn.Module):
          @nn.compact
          def __call__(self, x):
              return [nn.Dense(1, name=f"head_{i}", kernel_init=nn.initializers.ones)(x) for i in range(2)]

      assert sorted(Net().init(jax.random.key(0), x)["params"]) == ["head_0", "head_1"]
tags: [linen]
backgroundTag: linen-module-lifecycle
