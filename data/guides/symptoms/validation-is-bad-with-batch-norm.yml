id: validation-is-bad-with-batch-norm
repo: google/flax
slug: validation-is-bad-with-batch-norm
writtenBy: model
title: Training looks good, but validation is bad with batch norm
symptoms:
  - test accuracy is at chance while train accuracy is high with BatchNorm
  - loss explodes with use_running_average=True
  - results get much worse after model.eval()
  - eval loss is high even on the training data
  - predictions depend on the batch size or on the other examples
  - single-image inference gives a constant output
  - ResNet ported from PyTorch has noisy validation metrics
  - big gap between train mode and eval mode
  - running statistics lag behind or are stale
  - val loss jumps around from epoch to epoch with BN
  - network only works with large inference batches
documentation: >-
  Batch norm uses each batch's own mean and variance in training, and stored running averages in evaluation.
  The two modes agree only when those averages match what the layer now sees.
diagnostic:
  text: >-
    Run this with the input `x` of one batch norm layer on a training batch, and that layer's stored `mean`
    and `var`: attributes in NNX, entries of `batch_stats` in Linen. A stored mean of 0 with a variance of 1
    was never updated, and values part of the way there are lagging. If the numbers agree, check the mode used
    in evaluation.
  setup: |
    import jax.numpy as jnp
    from flax import nnx

    x = jnp.array([[8.0], [12.0]])
    layer = nnx.BatchNorm(1, rngs=nnx.Rngs(0))
    for _ in range(20):
        layer(x)
    mean, var = layer.mean[...], layer.var[...]
  code: |
    rows = x.reshape(-1, x.shape[-1])
    with jnp.printoptions(precision=2):
        print("batch  mean", rows.mean(0)[:4], "variance", rows.var(0)[:4])
        print("stored mean", mean[:4], "variance", var[:4])
solutions:
  - cause: >-
      Evaluation in Linen combines the trained parameters with the `batch_stats` from `init`.
    sign: >-
      The stored mean is exactly 0 and the variance exactly 1.
    fix: >-
      Pass the latest statistics: `model.apply({"params": params, "batch_stats": batch_stats}, x)`, with the
      `batch_stats` that the last training step returned. Keeping them in a field of your `TrainState` holds
      the two together.
    example: |
      import flax.linen as nn
      import jax
      import jax.numpy as jnp

      x, layer = jnp.array([[8.0], [12.0]]), nn.BatchNorm(momentum=0.5)
      initial = layer.init(jax.random.key(0), x, use_running_average=False)
      params, batch_stats = initial["params"], initial["batch_stats"]
      for _ in range(20):
          variables = {"params": params, "batch_stats": batch_stats}
          trained, new = layer.apply(variables, x, use_running_average=False, mutable=["batch_stats"])
          batch_stats = new["batch_stats"]

      # before
      y = layer.apply({**initial, "params": params}, x, use_running_average=True)
      assert jnp.allclose(y, trained, atol=0.01), f"evaluation gives {y.ravel()}, training {trained.ravel()}"

      # after
      y = layer.apply({"params": params, "batch_stats": batch_stats}, x, use_running_average=True)
      assert jnp.allclose(y, trained, atol=0.01), f"evaluation gives {y.ravel()}, training {trained.ravel()}"
  - cause: >-
      The run is too short for the default `momentum=0.99`, which takes hundreds of steps to forget the
      initial values.
    sign: >-
      The stored values lie between the initial ones and the batch's, and validation improves late.
    fix: >-
      Lower it, for example to `momentum=0.9`. The averages then follow faster but are noisier. You can also
      refresh them before evaluation, with forward passes over training data in training mode.
    example: |
      import jax.numpy as jnp
      from flax import nnx

      x = jnp.array([[8.0], [12.0]])

      def gap_between_modes(layer):
          for _ in range(80):
              trained = layer(x)
          return jnp.abs(layer(x, use_running_average=True) - trained).max()

      # before
      gap = gap_between_modes(nnx.BatchNorm(1, rngs=nnx.Rngs(0)))
      assert gap < 0.01, f"training and evaluation differ by {gap:.2f}"

      # after
      gap = gap_between_modes(nnx.BatchNorm(1, momentum=0.9, rngs=nnx.Rngs(0)))
      assert gap < 0.01, f"training and evaluation differ by {gap:.2f}"
  - cause: >-
      Evaluation runs in training mode, so each validation batch is normalized by itself.
    sign: >-
      An example's prediction changes with the rest of its batch.
    fix: >-
      Call `model.eval()` before validation in NNX, or pass `use_running_average=True` in Linen. In NNX this
      also keeps validation data out of the running averages. Switch back with `model.train()`.
    example: |
      import jax.numpy as jnp
      from flax import nnx

      model = nnx.BatchNorm(1, momentum=0.5, rngs=nnx.Rngs(0))
      for _ in range(20):
          model(jnp.array([[8.0], [12.0]]))

      # before
      y = model(jnp.array([[12.0]])).item()
      assert abs(y - 1) < 0.01, f"the input 12 gives {y:.2f} alone, and gave 1 in training"

      # after
      model.eval()
      y = model(jnp.array([[12.0]])).item()
      assert abs(y - 1) < 0.01, f"the input 12 gives {y:.2f} alone, and gave 1 in training"
  - cause: >-
      The momentum was copied from PyTorch, where 0.1 is the weight of the new batch and not of the old
      average.
    sign: >-
      The stored values are close to the last batch's and jump from step to step.
    fix: >-
      Use one minus the PyTorch value: `momentum=0.9` for its 0.1. The parameters can stay, but the averages
      need some more steps in training mode.
    example: |
      import jax.numpy as jnp
      from flax import nnx

      def stored_mean(momentum):
          layer = nnx.BatchNorm(1, momentum=momentum, rngs=nnx.Rngs(0))
          for shift in [-2.0, 2.0] * 30:
              layer(jnp.array([[9.0], [11.0]]) + shift)
          return layer.mean[0]

      # before
      mean = stored_mean(momentum=0.1)
      assert abs(mean - 10) < 0.2, f"the stored mean is {mean:.2f}, and that of the data is 10"

      # after
      mean = stored_mean(momentum=0.9)
      assert abs(mean - 10) < 0.2, f"the stored mean is {mean:.2f}, and that of the data is 10"
references:
  - https://github.com/google/flax/pull/3982
tags: [layers, training]
backgroundTag: state-not-updated
