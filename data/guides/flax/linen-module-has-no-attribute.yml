id: "cbcb04be05be"
repo: google/flax
slug: linen-module-has-no-attribute
writtenBy: model
errorMessage: "\"{self.__class__.__name__}\" object has no attribute \"{name}\"."
errorClass: AttributeError
documentation: >-
  Attributes assigned in `setup()` exist only while the module is bound to variables. Outside `init` and
  `apply`, a module has just its declared fields. The hint about `setup` is added for any unknown name,
  misspelt ones included.
solutions:
  - cause: >-
      Something defined in `setup()` is used outside `init` and `apply`.
    fix: >-
      Run the model with `model.apply(variables, x)`, and another method with `method="encode"`. To reach a
      sublayer, use `model.bind(variables).encoder`. If `setup` does not assign that name, check its
      spelling.
    sign: >-
      The traceback goes through neither `init` nor `apply`.
    when: {text: only accessible from inside, whose: reader, unless: [{text: ['attribute "params"',
      'attribute "parameters"', 'attribute "weight"', 'attribute "kernel"', 'attribute "state_dict"',
      'attribute "__call__"', 'attribute "eval"', 'attribute "train"']}, {caller: ['.apply(',
      'apply_fn(', '.init(', '.init_with_output(']}]}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      class Net(nn.Module):
          def setup(self):
              self.encoder = nn.Dense(1, kernel_init=nn.initializers.ones)

          def __call__(self, x):
              return self.encoder(x)

      model, x = Net(), jnp.ones(3)
      variables = model.init(jax.random.key(0), x)

      # before
      model(x)

      # after
      assert model.apply(variables, x).tolist() == [3.0]
  - cause: >-
      The code asks a Linen module for its weights.
    fix: >-
      Read them from the dict that `init` returned: `variables["params"]`. `jax.tree.leaves` lists the
      arrays in it.
    sign: >-
      The name is `params`, `parameters`, `weight` or `kernel`.
    when: {text: ['attribute "params"', 'attribute "parameters"', 'attribute "weight"', 'attribute "kernel"', 'attribute "state_dict"']}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      model = nn.Dense(1, kernel_init=nn.initializers.ones)
      x = jnp.ones((1, 3))
      variables = model.init(jax.random.key(0), x)

      # before
      model.parameters()

      # after
      assert sum(p.size for p in jax.tree.leaves(variables["params"])) == 4
  - cause: >-
      The module has no `__call__`, often because the method is named `forward`.
    fix: >-
      Rename the method to `__call__`, or select it with `method="forward"` in `init` and `apply`.
    sign: >-
      The name is `__call__`.
    when: {text: 'attribute "__call__"'}
    example: |
      from flax import linen as nn

      class Net(nn.Module):
          def forward(self, x):
              return 2 * x

      # before
      Net().apply({}, 3.0)

      # after
      assert Net().apply({}, 3.0, method="forward") == 6.0
  - cause: >-
      The code switches modes with `eval()` or `train()`, which Linen modules do not have.
    fix: >-
      Drop the call, and pass a flag to `apply`, such as `train=False`. Hand it on as `deterministic` to
      dropout and `use_running_average` to `BatchNorm`.
    sign: >-
      The failing line calls `eval()` or `train()`.
    when: {text: ['attribute "eval"', 'attribute "train"'], source: ['.eval()', '.train()']}
    only: {text: ['attribute "eval"', 'attribute "train"']}
    example: |
      import jax.numpy as jnp
      from flax import linen as nn

      model = nn.Dropout(0.5)

      # before
      model.eval()

      # after
      assert model.apply({}, jnp.ones(2), deterministic=True).tolist() == [1.0, 1.0]
references:
  - https://github.com/google/flax/issues/1014
tags: [linen]
backgroundTag: linen-module-lifecycle
