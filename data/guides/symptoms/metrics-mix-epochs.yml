id: metrics-mix-epochs
repo: google/flax
slug: metrics-mix-epochs
writtenBy: model
title: The reported loss or accuracy mixes epochs, or is not the true average
symptoms:
  - nnx.MultiMetric lags behind the real loss
  - accuracy curve is too smooth and rises slowly
  - test metrics are almost the same as training metrics
  - metrics.compute() differs from the mean computed by hand
  - validation score changes with the batch size
  - last smaller batch skews the epoch average
  - padding is counted in the average loss
  - logged loss is a cumulative average over the whole run
  - running accuracy is never cleared
  - eval numbers include the training batches
  - mean of batch means is biased
documentation: >-
  An `nnx.metrics.Average` keeps a total and a count of everything since its last `reset()`, and `compute()`
  only divides them. It counts each element that it is given, so a batch's mean counts as one example.
diagnostic:
  text: >-
    Run this at the end of an epoch, on one metric (`metrics.loss` in a `MultiMetric`). The count should equal
    the number of examples in that epoch. A larger count means no reset or counted padding, and the number of
    batches means an average of averages.
  setup: |
    import jax.numpy as jnp
    from flax import nnx

    examples = 4
    metric = nnx.metrics.Average()
    for loss in (3.0, 2.0, 1.0):
        metric.update(values=jnp.full(examples, loss))
  code: |
    print("examples in this epoch", examples)
    print("values counted", int(metric.count[...]))
    print("reported", float(metric.compute()))
solutions:
  - cause: >-
      The metrics are never reset, so each report covers all the epochs so far.
    sign: >-
      The count grows from one epoch to the next.
    fix: >-
      Call `metrics.reset()` after each `metrics.compute()`. The curve becomes less smooth, and earlier
      choices of a best epoch may have been wrong.
    example: |
      import jax.numpy as jnp
      from flax import nnx

      metrics = nnx.MultiMetric(loss=nnx.metrics.Average("loss"))
      history = []

      # before
      for loss in (3.0, 1.0):
          metrics.update(loss=jnp.full(4, loss))
          history.append(float(metrics.compute()["loss"]))
      assert history == [3.0, 1.0], f"losses of 3 and 1 were reported as {history}"

      # after
      for loss in (3.0, 1.0):
          metrics.update(loss=jnp.full(4, loss))
          history.append(float(metrics.compute()["loss"]))
          metrics.reset()
      assert history == [3.0, 1.0], f"losses of 3 and 1 were reported as {history}"
  - cause: >-
      Training and validation feed one metrics object, with no reset between them.
    sign: >-
      The count after validation covers both data sets.
    fix: >-
      Give validation its own `nnx.MultiMetric` or `nnx.metrics.Average`, or call `reset()` between the two
      phases. The gap between training and validation may turn out larger than it looked.
    example: |
      import jax.numpy as jnp
      from flax import nnx

      train_metric = nnx.metrics.Average()
      train_metric.update(values=jnp.full(90, 1.0))

      # before
      test_metric = train_metric
      test_metric.update(values=jnp.full(10, 5.0))
      assert test_metric.compute() == 5, f"a test loss of 5 was reported as {test_metric.compute():.2f}"

      # after
      test_metric = nnx.metrics.Average()
      test_metric.update(values=jnp.full(10, 5.0))
      assert test_metric.compute() == 5, f"a test loss of 5 was reported as {test_metric.compute():.2f}"
  - cause: >-
      Each batch adds its mean, so a short batch weighs as much as a full one.
    sign: >-
      The count is the number of batches.
    fix: >-
      Pass the loss of each example to `update`, not the mean. Without `nnx.metrics`, add up the sums and the
      counts, and divide once at the end.
    example: |
      import jax.numpy as jnp
      from flax import nnx

      batches = [jnp.array([1.0, 1.0, 1.0]), jnp.array([5.0])]
      metric = nnx.metrics.Average()

      # before
      for losses in batches:
          metric.update(values=losses.mean())
      assert metric.compute() == 2, f"the mean of 1, 1, 1 and 5 was reported as {metric.compute()}"

      # after
      for losses in batches:
          metric.update(values=losses)
      assert metric.compute() == 2, f"the mean of 1, 1, 1 and 5 was reported as {metric.compute()}"
  - cause: >-
      Padding is multiplied by zero but still counted.
    sign: >-
      The count is the padded size, and the loss looks too good.
    fix: >-
      Pass the mask to the metric: `metric.update(values=losses, mask=mask)`. It must have the shape of the
      values, because the count is its sum.
    example: |
      import jax.numpy as jnp
      from flax import nnx

      losses = jnp.array([2.0, 2.0, 7.0, 7.0])
      mask = jnp.array([True, True, False, False])
      metric = nnx.metrics.Average()

      # before
      metric.update(values=losses * mask)
      assert metric.compute() == 2, f"a loss of 2 was reported as {metric.compute()}"

      # after
      metric.update(values=losses, mask=mask)
      assert metric.compute() == 2, f"a loss of 2 was reported as {metric.compute()}"
tags: [nnx, training]
backgroundTag: state-not-updated
