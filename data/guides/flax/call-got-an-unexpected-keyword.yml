id: call-got-an-unexpected-keyword
repo: google/flax
slug: call-got-an-unexpected-keyword
writtenBy: model
errorMessage: "{module}.__call__() got an unexpected keyword argument '{name}'"
errorClass: TypeError
shared: true
documentation: >-
  `init` and `apply` keep a few keywords for themselves, such as `rngs`, `mutable` and `method`, and hand
  all others to the module's `__call__`.
solutions:
  - cause: >-
      The module's `__call__` has no argument of that name.
    fix: >-
      Match the name to the signature: `train`, `training` and `deterministic` are only conventions. Flax's
      dropout takes `deterministic=not train`, and its `BatchNorm` takes `use_running_average=not train`. A
      Linen `Sequential` passes keywords to its first layer.
    sign: >-
      The keyword is a flag for the training mode.
    when: {value: name, holds: [train, training, is_training, deterministic, use_running_average],
      paste: [flax, nnx, nn, '.apply(', 'apply_fn(', '.init(']}
    example: |
      from flax import linen as nn

      class Net(nn.Module):
          def __call__(self, x, train):
              return nn.relu(x) if train else x

      # before
      nn.Sequential([Net()]).apply({}, 2.0, training=False)

      # after
      assert nn.Sequential([Net()]).apply({}, 2.0, train=False) == 2.0
  - cause: >-
      A PRNG key is passed under a name that `apply` does not know.
    fix: >-
      For a Linen model, write `rngs={"dropout": key}`.
    sign: >-
      The keyword is `rng`, `key` or `dropout_rng`.
    when: {text: ["argument 'rng'", "argument 'dropout_rng'", "argument 'key'"], source: ['.apply', '.apply_fn']}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      model = nn.Sequential([nn.Dropout(0.5, deterministic=False)])

      # before
      model.apply({}, jnp.ones(16), dropout_rng=jax.random.key(0))

      # after
      y = model.apply({}, jnp.ones(16), rngs={"dropout": jax.random.key(0)})
      assert set(y.tolist()) == {0.0, 2.0}
  - cause: >-
      `nnx.bridge.ToLinen` was given a model that is already built, and called it as if it were the
      class.
    fix: >-
      Pass the class and its constructor's arguments, without `rngs`: `nnx.bridge.to_linen(nnx.Linear,
      3, 1)`. Linen's `init` then creates new weights.
    sign: >-
      The keyword is `rngs`, and the failing line calls `nnx_class`.
    when: {text: "argument 'rngs'", caller: self.nnx_class(}
    only: {text: "argument 'rngs'"}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import nnx

      x = jnp.ones(3)

      # before
      model = nnx.bridge.ToLinen(nnx.Linear(3, 1, rngs=nnx.Rngs(0)))
      model.init(jax.random.key(0), x)

      # after
      model = nnx.bridge.to_linen(nnx.Linear, 3, 1, kernel_init=nnx.initializers.ones)
      assert model.apply(model.init(jax.random.key(0), x), x).tolist() == [3.0]
references:
  - https://github.com/keras-team/keras/issues/21364
tags: [linen]
backgroundTag: missing-argument
