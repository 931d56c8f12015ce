id: "115f876dd8d1"
repo: google/flax
slug: compact-method-on-unbound-module
writtenBy: model
errorMessage: "Can't call compact methods on unbound modules"
wordings:
  - "Can't call methods on orphaned modules"
  - "Trying to register submodules on unbound scope."
symptoms:
  - calling a Flax model directly like in PyTorch fails
  - model(x) does not work in Linen
  - running a Linen layer without init or apply fails
documentation: >-
  A Linen module was called while unbound, that is, without any variables. A module holds settings
  but no weights, and is bound to its variables inside `init` and `apply`. Calling `setup()` by hand
  gives the same message.
solutions:
  - cause: >-
      A Linen model or layer is called directly, as in PyTorch.
    fix: >-
      Call `model.apply(variables, x)` with your trained variables, or with new random ones from `variables
      = model.init(key, x)`. If it is a layer inside your model, create it in `setup()` or a `@nn.compact`
      method, not as a class attribute or global. Inside an NNX model, use NNX layers such as `nnx.Linear`.
    sign: >-
      The class is `CallCompactUnboundModuleError`.
    when: {text: '*CallCompactUnboundModuleError'}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      model = nn.Dense(1, kernel_init=nn.initializers.ones)
      x = jnp.ones((1, 3))

      # before
      model(x)

      # after
      variables = model.init(jax.random.key(0), x)
      assert model.apply(variables, x).tolist() == [[3.0]]
  - cause: >-
      The code calls `model.setup()` itself.
    fix: >-
      Delete that call; Flax runs `setup` when needed. To reach what it defines, use
      `model.bind(variables).layer`.
    sign: >-
      The class is `CallSetupUnboundModuleError`.
    when: [{text: '*CallSetupUnboundModuleError'}, {source: .setup()}]
    example: |
      from flax import linen as nn

      class Net(nn.Module):
          def setup(self):
              self.head = nn.Dense(4)

      model = Net()

      # before
      model.setup()

      # after
      assert model.bind({}).head.features == 4
references:
  - https://github.com/google/flax/issues/893
tags: [linen]
backgroundTag: linen-module-lifecycle
