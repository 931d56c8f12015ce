id: "4072b2d7670e"
repo: google/flax
slug: submodule-needs-setup-or-compact
writtenBy: model
errorMessage: "Submodule {cls} must be defined in `setup()` or in a method wrapped in `@compact`"
errorClass: AssignSubModuleError
symptoms:
  - creating a Dense layer inside __call__ fails
  - forgot the nn.compact decorator
  - cannot build Linen layers in a helper method
documentation: >-
  A Linen submodule was created outside `setup()` and outside any method marked `@nn.compact`. Only
  there can Linen give a new submodule its name and its place among the parameters.
solutions:
  - cause: >-
      A layer is created in a method that lacks the decorator.
    fix: >-
      Put `@nn.compact` above `__call__`, also when the layer is created in a helper that it calls: a helper
      that is compact itself reuses the same weights on every call. Or create each layer in `setup()`, as
      `self.dense = nn.Dense(...)`, and only call it here.
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      x = jnp.ones(3)

      # before
      class Net(nn.Module):
          def __call__(self, x):
              return nn.Dense(1)(x)

      Net().init(jax.random.key(0), x)

      # after
      class Net(nn.Module):
          @nn.compact
          def __call__(self, x):
              return nn.Dense(1, kernel_init=nn.initializers.ones)(x)

      assert Net().init_with_output(jax.random.key(0), x)[0].tolist() == [3.0]
tags: [linen]
backgroundTag: linen-module-lifecycle
