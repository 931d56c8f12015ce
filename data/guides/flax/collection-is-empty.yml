id: "7fea7da42ecb"
repo: google/flax
slug: collection-is-empty
writtenBy: model
errorMessage: "Tried to access \"{name}\" from collection \"{col}\" in \"{scope_path}\" but the collection is empty."
errorClass: ScopeCollectionNotFound
common: 30
symptoms:
  - Flax apply fails when given the bare params
  - forgot to pass batch_stats to apply
  - Linen BatchNorm cannot find its running mean
documentation: >-
  A layer needs a variable collection that was not passed to `apply`, or not carried into a lifted
  transformation. The first argument of `apply` is a dict of collections, such as `{"params": ...,
  "batch_stats": ...}`, and the message names the missing one.
solutions:
  - cause: >-
      `apply` got the parameters themselves, without the `"params"` level around them.
    fix: >-
      Call `model.apply({"params": params}, x)`. With a `TrainState`, that is `state.apply_fn({"params":
      state.params}, x)`.
    sign: >-
      The empty collection is "params".
    when:
      text: 'collection "params"'
      unless: [{text: ['scan(*', 'vmap(*', '/Scan*', '/Vmap*']}, {frames: flax/nnx/bridge/wrappers.py}]
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      model = nn.Sequential([nn.Dense(1, kernel_init=nn.initializers.ones)])
      x = jnp.ones((1, 3))
      params = model.init(jax.random.key(0), x)["params"]

      # before
      model.apply(params, x)

      # after
      assert model.apply({"params": params}, x).tolist() == [[3.0]]
  - cause: >-
      The model has `BatchNorm`, and only the parameters were passed.
    fix: >-
      Call `model.apply({"params": params, "batch_stats": batch_stats}, x)`. Training starts with the
      `batch_stats` from `init`; pass `mutable=["batch_stats"]` and keep `updates["batch_stats"]` after each
      step. Trained weights need the statistics from that training, so save and restore both: those from
      `init` run too, but give wrong outputs.
    sign: >-
      The empty collection is "batch_stats".
    when: {text: 'collection "batch_stats"'}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      model = nn.BatchNorm(use_running_average=True, epsilon=0.0)
      x = jnp.array([[2.0]])
      variables = model.init(jax.random.key(0), x)
      params, stats = variables["params"], variables["batch_stats"]

      # before
      model.apply({"params": params}, x)

      # after
      assert model.apply({"params": params, "batch_stats": stats}, x).tolist() == [[2.0]]
  - cause: >-
      `nn.scan` or `nn.vmap` was not told how to lift the `"params"` collection.
    fix: >-
      For a stack of layers with weights of their own, give it `variable_axes={"params": 0}` and
      `split_rngs={"params": True}`. To share one set, as in an RNN, give `nn.scan`
      `variable_broadcast="params"` (for `nn.vmap`, `variable_axes={"params": None}`) and
      `split_rngs={"params": False}`. If that is there already, check that `apply` gets `{"params":
      params}`.
    sign: >-
      The path has a part that starts with `Scan`, `scan(` or `Vmap`.
    when: {text: ['scan(*', 'vmap(*', '/Scan*', '/Vmap*'], unless: {text: 'collection "batch_stats"'}}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      class Net(nn.Module):
          @nn.compact
          def __call__(self, total, x):
              return total + self.param("w", nn.initializers.ones, ()) * x, None

      xs = jnp.array([1.0, 2.0])

      # before
      nn.scan(Net, split_rngs={"params": False})().init(jax.random.key(0), 0.0, xs)

      # after
      Loop = nn.scan(Net, variable_broadcast="params", split_rngs={"params": False})
      (total, _), _ = Loop().init_with_output(jax.random.key(0), 0.0, xs)
      assert total == 3.0
  - cause: >-
      A Linen module wrapped in `nnx.bridge.ToNNX` is called before it has variables.
    fix: >-
      Call `nnx.bridge.lazy_init(model, x)` once, with an example input. If the wrapper is a layer of a
      larger NNX model, pass that whole model.
    sign: >-
      The traceback goes through the NNX bridge.
    when: {frames: flax/nnx/bridge/wrappers.py, text: 'collection "params"'}
    only: {frames: flax/nnx/bridge}
    example: |
      import jax.numpy as jnp
      from flax import linen as nn
      from flax import nnx

      model = nnx.bridge.ToNNX(nn.Dense(1, kernel_init=nn.initializers.ones), rngs=nnx.Rngs(0))
      x = jnp.ones(3)

      # before
      model(x)

      # after
      nnx.bridge.lazy_init(model, x)
      assert model(x).tolist() == [3.0]
tags: [linen]
backgroundTag: linen-variables
