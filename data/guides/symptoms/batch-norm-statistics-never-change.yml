id: batch-norm-statistics-never-change
repo: google/flax
slug: batch-norm-statistics-never-change
writtenBy: model
title: The running statistics of batch norm never change
symptoms:
  - batch_stats are not updated during training
  - running mean stays 0 and running variance stays 1
  - nnx.BatchNorm mean and var keep their initial values
  - mutable=["batch_stats"] has no effect
  - moving averages stop updating after the first validation
  - BatchStat is frozen under jax.jit or jax.grad
  - BN buffers are stuck while the weights learn
  - batchnorm running average is not tracked in the TrainState
  - normalization stats are lost after nnx.split and merge
  - saved batch_stats are still zeros and ones
  - population mean is never accumulated
documentation: >-
  Batch norm updates its running averages in the forward pass, and only when `use_running_average` is false.
  The optimizer never touches them, so they are lost unless the training step carries them out of every
  transform.
diagnostic:
  text: >-
    In NNX, run this around one training step. A mean that does not move while `use_running_average` is
    `False` was updated on a copy. In Linen, compare the `batch_stats` that `apply` returns with the ones that
    your next step passes in.
  setup: |
    import jax
    import jax.numpy as jnp
    from flax import nnx

    x = jnp.array([[8.0], [12.0]])
    model = nnx.Sequential(nnx.BatchNorm(1, rngs=nnx.Rngs(0)))
    train_step = jax.jit(lambda model, x: model(x))
  code: |
    layers = [(path, m) for path, m in nnx.iter_modules(model) if isinstance(m, nnx.BatchNorm)]
    old = [m.mean[...] for _, m in layers]
    train_step(model, x)
    for (path, m), mean in zip(layers, old):
        print(path, "use_running_average", m.use_running_average, "moved by", jnp.abs(m.mean[...] - mean).max())
solutions:
  - cause: >-
      The Linen training step drops the statistics that `apply` returns.
    sign: >-
      The second result of `apply(..., mutable=["batch_stats"])` is unused or never stored.
    fix: >-
      Store `updates["batch_stats"]` and pass it to the next step. Bring it out of the loss with
      `has_aux=True`, and with a `TrainState` that has such a field, assign `state =
      state.replace(batch_stats=...)`.
    example: |
      import flax.linen as nn
      import jax
      import jax.numpy as jnp

      x, model = jnp.array([[8.0], [12.0]]), nn.BatchNorm(use_running_average=False, momentum=0.9)
      variables = model.init(jax.random.key(0), x)
      params, stats = variables["params"], variables["batch_stats"]

      def loss(params, stats):
          y, updates = model.apply({"params": params, "batch_stats": stats}, x, mutable=["batch_stats"])
          return jnp.mean(y**2), updates["batch_stats"]

      # before
      grads, _ = jax.grad(loss, has_aux=True)(params, stats)
      assert jnp.isclose(stats["mean"][0], 1.0), f"the running mean is {stats['mean'][0]}, not 1"

      # after
      grads, stats = jax.grad(loss, has_aux=True)(params, stats)
      assert jnp.isclose(stats["mean"][0], 1.0), f"the running mean is {stats['mean'][0]}, not 1"
  - cause: >-
      The model is still in evaluation mode when it trains.
    sign: >-
      `use_running_average` is `True`, often from the first validation on.
    fix: >-
      Call `model.train()` at the start of each training phase, or pass `use_running_average=not train` in
      Linen. The layer then normalizes by the batch, so the training loss changes too.
    example: |
      import jax.numpy as jnp
      from flax import nnx

      x = jnp.array([[8.0], [12.0]])
      model = nnx.BatchNorm(1, momentum=0.9, rngs=nnx.Rngs(0))
      model.eval()
      train_step = nnx.jit(lambda model, x: model(x))

      # before
      train_step(model, x)
      assert jnp.isclose(model.mean[0], 1.0), f"the running mean is {model.mean[0]}, not 1"

      # after
      model.train()
      train_step(model, x)
      assert jnp.isclose(model.mean[0], 1.0), f"the running mean is {model.mean[0]}, not 1"
  - cause: >-
      An NNX model goes through `jax.grad` or `jax.jit`, and the forward pass updates a copy.
    sign: >-
      `use_running_average` is `False` and the mean moves by 0, even if the parameters learn.
    fix: >-
      Use `nnx.grad` and `nnx.jit` in their place. `nnx.grad` returns gradients for the `nnx.Param` variables
      only, which is what an optimizer with `wrt=nnx.Param` expects.
    example: |
      import jax
      import jax.numpy as jnp
      from flax import nnx

      x = jnp.array([[8.0], [12.0]])
      model = nnx.BatchNorm(1, momentum=0.9, rngs=nnx.Rngs(0))

      def loss(model):
          return jnp.mean(model(x) ** 2)

      # before
      grads = jax.grad(loss)(model)
      assert jnp.isclose(model.mean[0], 1.0), f"the running mean is {model.mean[0]}, not 1"

      # after
      grads = nnx.grad(loss)(model)
      assert jnp.isclose(model.mean[0], 1.0), f"the running mean is {model.mean[0]}, not 1"
  - cause: >-
      A step built on `nnx.split` and `nnx.merge` returns the parameters but not the rest of the state.
    sign: >-
      The state that holds the `nnx.BatchStat` variables goes into the step and never comes out.
    fix: >-
      Return `nnx.state(merged, nnx.BatchStat)` after the forward pass, and pass it to the next step. Write it
      into the original model with `nnx.update` before you evaluate.
    example: |
      import jax
      import jax.numpy as jnp
      from flax import nnx

      x = jnp.array([[8.0], [12.0]])
      model = nnx.BatchNorm(1, momentum=0.9, rngs=nnx.Rngs(0))
      graphdef, params, stats = nnx.split(model, nnx.Param, nnx.BatchStat)

      @jax.jit
      def forward(params, stats):
          merged = nnx.merge(graphdef, params, stats)
          return merged(x), nnx.state(merged, nnx.BatchStat)

      # before
      y, _ = forward(params, stats)
      nnx.update(model, params, stats)
      assert jnp.isclose(model.mean[0], 1.0), f"the running mean is {model.mean[0]}, not 1"

      # after
      y, stats = forward(params, stats)
      nnx.update(model, params, stats)
      assert jnp.isclose(model.mean[0], 1.0), f"the running mean is {model.mean[0]}, not 1"
tags: [layers, linen, nnx]
backgroundTag: state-not-updated
