id: "a0676129c30f"
repo: google/flax
slug: init-called-on-the-class
writtenBy: model
errorMessage: "Can only call init, init_with_output or apply methods on an instance of the Module class, not the Module class itself"
errorClass: InvalidInstanceModuleError
symptoms:
  - forgot to instantiate the Flax model before init
  - MLP.init without parentheses fails
  - initializing a Linen model that was never constructed fails
documentation: >-
  `init` and `apply` need the module's settings, so they are methods of an instance.
solutions:
  - cause: >-
      The parentheses after the model's class are missing.
    fix: >-
      Build the model first, `model = Net()`, and call `model.init(key, x)`. Likewise pass
      `apply_fn=model.apply`, not `Net.apply`.
    example: |
      from flax import linen as nn

      class Net(nn.Module):
          def __call__(self, x):
              return 2 * x

      # before
      Net.apply({}, 3.0)

      # after
      assert Net().apply({}, 3.0) == 6.0
tags: [linen]
backgroundTag: linen-module-lifecycle
