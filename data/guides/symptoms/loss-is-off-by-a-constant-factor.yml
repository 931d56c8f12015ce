id: loss-is-off-by-a-constant-factor
repo: jax-ml/jax
slug: loss-is-off-by-a-constant-factor
writtenBy: model
title: The loss is off by a constant factor
symptoms:
  - optax.l2_loss is half of the mean squared error
  - MSE is 2x smaller than in PyTorch or sklearn
  - loss value does not match my calculation by hand
  - loss scales with the batch size
  - cross-entropy is too small by the number of classes
  - gradients are twice or N times as large as in torch
  - huber_loss differs from SmoothL1Loss
  - perplexity or bits per character is too low
  - same model needs another learning rate after porting
  - KL term swamps the reconstruction loss in a VAE
documentation: >-
  Optax's losses return one value for each element or example and leave the reduction to you, and some include a
  factor that other libraries omit. With SGD such a factor acts as a change of the learning rate, and with any
  optimizer it shifts the balance between the terms of a loss.
diagnostic:
  text: >-
    Compute your loss and the reference on the same predictions, and divide one by the other. Look for the ratio, or
    its inverse, among 2, the batch size, the number of outputs and Huber's `delta`. A ratio that changes with the
    data means another formula altogether.
  setup: |
    import jax
    import jax.numpy as jnp
    import optax

    prediction, target = jnp.arange(12.0).reshape(4, 3), jnp.zeros((4, 3))
    mine = optax.l2_loss(prediction, target).mean()
    reference = jnp.mean((prediction - target) ** 2)
  code: |
    print(f"mine / reference: {mine / reference:.3f}")
    print(f"reference / mine: {reference / mine:.3f}")
    print("batch size", len(prediction), "outputs", prediction[0].size)
solutions:
  - cause: >-
      `optax.l2_loss` is taken for the squared error, but it is 0.5 times that.
    sign: >-
      Your loss is exactly half of the reference.
    fix: >-
      Use `optax.squared_error`, which has no such factor. The gradients double, so halve the learning rate of SGD
      to keep the same steps.
    example: |
      import jax.numpy as jnp
      import optax

      prediction, target = jnp.array([1.0, 3.0]), jnp.zeros(2)

      # before
      mse = optax.l2_loss(prediction, target).mean()
      assert mse == 5.0, f"the mean of 1 and 9 came out as {mse}"

      # after
      mse = optax.squared_error(prediction, target).mean()
      assert mse == 5.0, f"the mean of 1 and 9 came out as {mse}"
  - cause: >-
      The losses of the examples are summed where the reference averages them, or the reverse.
    sign: >-
      The ratio equals the batch size, and follows it when it changes.
    fix: >-
      Reduce with `.mean()` to match PyTorch's default. Reduce every term of a combined loss in the same way, and
      tune the learning rate again.
    example: |
      import jax.numpy as jnp
      import optax

      losses = optax.softmax_cross_entropy_with_integer_labels(jnp.zeros((8, 2)), jnp.zeros(8, int))

      # before
      loss = losses.sum()
      assert jnp.isclose(loss, jnp.log(2)), f"guessing between 2 classes scores {loss:.2f}, not 0.69"

      # after
      loss = losses.mean()
      assert jnp.isclose(loss, jnp.log(2)), f"guessing between 2 classes scores {loss:.2f}, not 0.69"
  - cause: >-
      One `mean` also averages over an axis that the formula sums, such as the classes of a cross-entropy or the
      pixels of a likelihood.
    sign: >-
      Your loss is smaller by the number of outputs.
    fix: >-
      Sum over that axis first, with `.sum(axis=-1).mean()`. In a VAE, sum both the reconstruction term and the KL
      term within each example, or their weights are not those of the ELBO.
    example: |
      import jax
      import jax.numpy as jnp

      terms = -jax.nn.one_hot(jnp.arange(4), 10) * jax.nn.log_softmax(jnp.zeros((4, 10)))

      # before
      loss = terms.mean()
      assert jnp.isclose(loss, jnp.log(10)), f"guessing among 10 classes scores {loss:.2f}, not 2.30"

      # after
      loss = terms.sum(axis=-1).mean()
      assert jnp.isclose(loss, jnp.log(10)), f"guessing among 10 classes scores {loss:.2f}, not 2.30"
  - cause: >-
      `optax.huber_loss` stands in for a smooth L1 loss, which is the Huber loss divided by `delta`.
    sign: >-
      The ratio equals `delta`, so the two agree at the default of 1.
    fix: >-
      Divide the result by `delta`, set to the smooth L1 loss's `beta`. Large errors then have a slope of 1 for any
      threshold.
    example: |
      import jax.numpy as jnp
      import optax

      error, beta = jnp.array(2.0), 0.1
      smooth_l1 = error - beta / 2  # for an error above beta

      # before
      loss = optax.huber_loss(error, delta=beta)
      assert jnp.isclose(loss, smooth_l1), f"the loss is {loss:.3f}, not {smooth_l1:.3f}"

      # after
      loss = optax.huber_loss(error, delta=beta) / beta
      assert jnp.isclose(loss, smooth_l1), f"the loss is {loss:.3f}, not {smooth_l1:.3f}"
tags: [losses, training]
backgroundTag: wrong-numbers
