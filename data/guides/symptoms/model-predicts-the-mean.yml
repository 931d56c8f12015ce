id: model-predicts-the-mean
repo: jax-ml/jax
slug: model-predicts-the-mean
writtenBy: model
title: The model predicts the same value, the mean, for every input
symptoms:
  - regression output is constant whatever the input
  - mean squared error plateaus at the variance of the targets
  - predictions collapse to the average
  - accidental broadcasting of (N,) and (N, 1) in the loss
  - network outputs a flat line
  - all predictions are nearly identical
  - R squared stays at zero
  - MLP ignores its features
  - only the bias learns with zero-initialized weights
  - fit is constant after shuffling x and y
  - MSE regression underfits completely
documentation: >-
  The constant that minimizes a squared error is the mean of the targets, so a model settles there whenever
  the loss or the network hides which input belongs to which target.
diagnostic:
  text: >-
    Run this on one batch, before training. A residual with two batch axes means that the loss broadcasts.
    A spread of 0 means that the network ignores its input. If neither shows, check how the data is shuffled.
  setup: |
    import jax.numpy as jnp

    x = jnp.linspace(-1.0, 1.0, 8)[:, None]
    y = 3.0 * x[:, 0] + 1.0
    prediction = x @ jnp.full((1, 1), 0.5)
  code: |
    print("prediction", prediction.shape, "target", y.shape)
    print("residual", (prediction - y).shape)
    print(f"spread of the predictions {prediction.std():.2f}")
solutions:
  - cause: >-
      One of the prediction and the target is a column `(N, 1)` and the other is `(N,)`. Their difference
      broadcasts to `(N, N)`, which compares every prediction with every target.
    sign: The residual's shape is `(N, N)`.
    fix: >-
      Drop the trailing axis with `squeeze(-1)` or `[:, 0]` before subtracting. The loss then takes other
      values, so earlier runs are not comparable and must be trained again.
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.linspace(-1.0, 1.0, 8)[:, None]
      y = 3.0 * x[:, 0] + 1.0

      def fit(loss):
          step = jax.jit(lambda p: jax.tree.map(lambda a, g: a - 0.3 * g, p, jax.grad(loss)(p)))
          params = jnp.zeros((1, 1)), jnp.zeros(1)
          for _ in range(100):
              params = step(params)
          return params

      # before
      w, b = fit(lambda p: jnp.mean((x @ p[0] + p[1] - y) ** 2))
      assert abs(w.item() - 3.0) < 0.01, f"the slope is {w.item():.2f}, not 3"

      # after
      w, b = fit(lambda p: jnp.mean(((x @ p[0] + p[1]).squeeze(-1) - y) ** 2))
      assert abs(w.item() - 3.0) < 0.01, f"the slope is {w.item():.2f}, not 3"
  - cause: All the weights start at zero, so no gradient reaches any of them and only the last bias learns.
    sign: The spread of the predictions is 0, at the start and later on.
    fix: >-
      Draw the weights at random, for example with `jax.nn.initializers.lecun_normal()`. Biases can stay at zero.
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.linspace(-1.0, 1.0, 8)[:, None]
      y = 2.0 * x + 1.0

      def error_after_training(w1, w2):
          def loss(p):
              return jnp.mean((jnp.tanh(x @ p[0]) @ p[1] + p[2] - y) ** 2)

          step = jax.jit(lambda p: jax.tree.map(lambda a, g: a - 0.1 * g, p, jax.grad(loss)(p)))
          params = w1, w2, jnp.zeros(1)
          for _ in range(200):
              params = step(params)
          return float(loss(params) / y.var())

      # before
      unexplained = error_after_training(jnp.zeros((1, 4)), jnp.zeros((4, 1)))
      assert unexplained < 0.1, f"{unexplained:.0%} of the variance is left"

      # after
      draw = jax.nn.initializers.lecun_normal()
      first, second = jax.random.split(jax.random.key(0))
      unexplained = error_after_training(draw(first, (1, 4)), draw(second, (4, 1)))
      assert unexplained < 0.1, f"{unexplained:.0%} of the variance is left"
  - cause: The inputs and the targets are shuffled with different keys, so the rows no longer pair up.
    sign: The shapes agree and the predictions vary at first, but a row's target is not the one in your data.
    fix: Draw one `jax.random.permutation` of the row numbers, and index every array with it.
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.arange(8.0)
      y = 2.0 * x
      first, second = jax.random.split(jax.random.key(0))

      # before
      xs, ys = jax.random.permutation(first, x), jax.random.permutation(second, y)
      assert (ys == 2.0 * xs).all(), f"the inputs {xs} have the targets {ys}"

      # after
      rows = jax.random.permutation(first, len(x))
      xs, ys = x[rows], y[rows]
      assert (ys == 2.0 * xs).all(), f"the inputs {xs} have the targets {ys}"
tags: [training, broadcasting]
backgroundTag: does-not-learn
