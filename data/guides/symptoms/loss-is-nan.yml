id: loss-is-nan
repo: jax-ml/jax
slug: loss-is-nan
writtenBy: model
title: The loss is NaN from the first step, or soon after
symptoms:
  - training prints loss nan straight away
  - cross entropy returns nan
  - softmax_cross_entropy_with_integer_labels gives nan
  - nan loss in the first epoch with Flax and Optax
  - negative log likelihood or ELBO is not a number
  - loss becomes nan after a few iterations
  - model diverges immediately
  - binary cross-entropy with log of a sigmoid is nan
  - cost is nan on the very first batch
  - nan with labels that start at 1 or are -100
  - missing values in the data make the objective nan
  - empty mask gives a nan mean
output: ["*loss nan", "*losses nan", "*nll nan", "*elbo nan", "*perplexity nan"]
documentation: >-
  JAX neither raises nor warns when an operation is invalid: it returns NaN, and one NaN in a batch makes the mean
  NaN. The next update usually carries it into the parameters, so only the first bad step shows where it came from.
diagnostic:
  text: >-
    Run this with the parameters and the batch of the first step whose loss is NaN. If the inputs are finite,
    `jax.debug_nans` names the operation that made the NaN. Remove the `try` to see its line in the traceback.
  setup: |
    import jax
    import jax.numpy as jnp
    import optax

    params = jnp.ones((2, 3))
    batch = jnp.ones((3, 2)), jnp.array([1, 2, 3])

    def loss_fn(params, batch):
        return optax.softmax_cross_entropy_with_integer_labels(batch[0] @ params, batch[1]).mean()
  code: |
    for name, tree in {"params": params, "batch": batch}.items():
        print(name, "finite:", all(jnp.isfinite(a).all() for a in jax.tree.leaves(tree)))
    try:
        with jax.debug_nans(True):
            print("loss", loss_fn(params, batch))
    except FloatingPointError as error:
        print(error)
solutions:
  - cause: >-
      The loss takes the log of a probability that has rounded to 0, and multiplies that `-inf` by a label of 0.
    sign: >-
      The NaN is made in `mul`, and the code has `jnp.log` of a sigmoid or a softmax.
    fix: >-
      Compute the loss from the logits, with `optax.sigmoid_binary_cross_entropy` or `optax.softmax_cross_entropy`.
      The model must then return logits, so remove its last sigmoid or softmax. Adding an epsilon inside the log
      also avoids the NaN, but caps the loss of the worst predictions.
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      logits, labels = jnp.array([20.0, 0.0]), jnp.array([1.0, 0.0])

      # before
      p = jax.nn.sigmoid(logits)
      loss = -(labels * jnp.log(p) + (1 - labels) * jnp.log(1 - p)).mean()
      assert jnp.isclose(loss, jnp.log(2) / 2), f"the loss is {loss}"

      # after
      loss = optax.sigmoid_binary_cross_entropy(logits, labels).mean()
      assert jnp.isclose(loss, jnp.log(2) / 2), f"the loss is {loss}"
  - cause: >-
      A label is past the last class, or a token id is past the last row of the embedding, and the lookup fills in
      NaN.
    sign: >-
      The NaN is made in `gather`.
    fix: >-
      Number the labels and ids from 0 to `n - 1`, where `n` is the number of logits or of embedding rows. Subtract
      1 if they start at 1, and enlarge the layer if it is too small. Optax has no ignored label: replace `-100`
      with 0 and mask those positions out of the mean. With 100 classes or more, `-100` gives no NaN and silently
      scores a real class.
    example: |
      import jax.numpy as jnp
      import optax

      logits = jnp.log(jnp.array([[0.5, 0.25, 0.25], [0.25, 0.25, 0.5]]))
      labels = jnp.array([1, 3])  # the classes are numbered 1, 2, 3

      # before
      loss = optax.softmax_cross_entropy_with_integer_labels(logits, labels).mean()
      assert jnp.isclose(loss, jnp.log(2)), f"the loss is {loss}"

      # after
      loss = optax.softmax_cross_entropy_with_integer_labels(logits, labels - 1).mean()
      assert jnp.isclose(loss, jnp.log(2)), f"the loss is {loss}"
  - cause: >-
      The data holds NaN or infinity, such as a missing value from a table.
    sign: >-
      The diagnostic prints `batch finite: False`.
    fix: >-
      Drop or impute the rows that fail `np.isfinite` before they reach the model. Multiplying their loss by 0 does
      not remove a NaN. `jnp.nan_to_num` turns a missing value into 0, which the model then learns as a real one.
    example: |
      import jax.numpy as jnp
      import numpy as np

      x, y = np.array([1.0, 2.0, 3.0]), np.array([3.0, np.nan, 7.0])

      def loss_fn(w, x, y):
          return jnp.mean((w * x - y) ** 2)

      # before
      loss = loss_fn(2.0, x, y)
      assert loss == 1.0, f"the loss is {loss}"

      # after
      keep = np.isfinite(x) & np.isfinite(y)
      loss = loss_fn(2.0, x[keep], y[keep])
      assert loss == 1.0, f"the loss is {loss}"
  - cause: >-
      The learning rate is too high, so each step overshoots further until the numbers overflow.
    sign: >-
      The first loss is finite and the next ones grow quickly, often to `inf` before NaN.
    fix: >-
      Divide `learning_rate` by 10 until the first steps lower the loss. If that takes a tiny rate, standardize the
      inputs and targets too. A warmup or `optax.clip_by_global_norm` helps when only the early steps are unstable.
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      x = jnp.array([10.0, 20.0, 30.0])

      def train(optimizer):
          w = jnp.zeros(())
          state = optimizer.init(w)
          for _ in range(40):
              loss, grad = jax.value_and_grad(lambda w: jnp.mean((w * x - 2 * x) ** 2))(w)
              update, state = optimizer.update(grad, state)
              w = optax.apply_updates(w, update)
          return loss

      # before
      loss = train(optax.sgd(learning_rate=0.1))
      assert loss < 1e-6, f"the loss is {loss}"

      # after
      loss = train(optax.sgd(learning_rate=0.001))
      assert loss < 1e-6, f"the loss is {loss}"
  - cause: >-
      A masked mean divides by the number of valid positions, and a sequence or a batch has none.
    sign: >-
      The NaN is made in `div`, and a sum of the mask is 0.
    fix: >-
      Divide the sum over the whole batch by `jnp.maximum(mask.sum(), 1)`. Each valid position then has the same
      weight, and an empty batch has a loss of 0. If many sequences are empty, look for truncation that cuts off
      their targets.
    example: |
      import jax.numpy as jnp

      losses = jnp.array([[1.0, 3.0], [5.0, 7.0]])
      mask = jnp.array([[1, 1], [0, 0]])

      # before
      loss = ((losses * mask).sum(axis=1) / mask.sum(axis=1)).mean()
      assert loss == 2.0, f"the loss is {loss}"

      # after
      loss = (losses * mask).sum() / jnp.maximum(mask.sum(), 1)
      assert loss == 2.0, f"the loss is {loss}"
references:
  - https://github.com/google-deepmind/optax/issues/1185
tags: [losses, numerics, training]
backgroundTag: nan-or-inf
