id: loss-goes-up
repo: jax-ml/jax
slug: loss-goes-up
writtenBy: model
title: The loss goes up during training
symptoms:
  - loss increases steadily instead of decreasing
  - optimizer maximizes the objective
  - training diverges with a custom optax.chain
  - gradient descent moves away from the minimum
  - error grows with every step
  - loss oscillates and gets larger and larger
  - model gets worse the longer it trains
  - gradient ascent instead of descent
  - scale_by_adam makes the loss climb
  - learning rate too high and the cost blows up
  - log-likelihood or reward falls during optimization
documentation: >-
  Optax adds its updates to the parameters, so the minus sign of gradient descent must appear exactly once,
  inside the optimizer. With no minus sign or with two, training climbs. With the right sign, the loss can still
  rise if the step overshoots.
diagnostic:
  text: >-
    Take the parameters before (`params`) and after (`new`) the first training step, and evaluate the loss on
    that step's batch. A positive slope means that the step points uphill, so a sign is wrong. A negative slope
    with a higher loss means that the step is too long.
  setup: |
    import jax
    import jax.numpy as jnp
    import optax

    def loss(w):
        return jnp.sum((w - 1.0) ** 2)

    params = jnp.zeros(2)
    optimizer = optax.chain(optax.scale_by_adam(), optax.scale(0.1))
    updates, _ = optimizer.update(jax.grad(loss)(params), optimizer.init(params))
    new = optax.apply_updates(params, updates)
  code: |
    change = optax.tree.sub(new, params)
    print(f"slope along the step {optax.tree.vdot(jax.grad(loss)(params), change):+.2g}")
    print(f"loss {loss(params):.3g} -> {loss(new):.3g}")
solutions:
  - cause: >-
      A custom `optax.chain` ends with `optax.scale(lr)` or `optax.scale_by_schedule`, and neither flips the
      sign.
    sign: >-
      The slope is positive, and the chain is built from `scale_by_*` pieces.
    fix: >-
      End the chain with `optax.scale_by_learning_rate(lr)`, which negates and also accepts a schedule. Do not
      add it after a complete optimizer such as `optax.adam`, which has negated already.
    example: |
      import jax
      import optax

      def loss(w):
          return (w - 1.0) ** 2

      def train(optimizer, w=0.0):
          state = optimizer.init(w)
          for _ in range(100):
              updates, state = optimizer.update(jax.grad(loss)(w), state)
              w = optax.apply_updates(w, updates)
          return loss(w)

      # before
      final = train(optax.chain(optax.scale_by_adam(), optax.scale(0.1)))
      assert final < 1e-3, f"the loss went from 1 to {final:.0f}"

      # after
      final = train(optax.chain(optax.scale_by_adam(), optax.scale_by_learning_rate(0.1)))
      assert final < 1e-3, f"the loss went from 1 to {final:.0f}"
  - cause: >-
      The updates of an Optax optimizer are subtracted from the parameters, although they are negated already.
    sign: >-
      The slope is positive, and the step contains `p - u`.
    fix: >-
      Apply them with `optax.apply_updates(params, updates)`, or `eqx.apply_updates` for an Equinox model. Both
      add.
    example: |
      import jax
      import optax

      def loss(w):
          return (w - 1.0) ** 2

      optimizer, w = optax.sgd(0.1), 0.0
      state = optimizer.init(w)

      # before
      for _ in range(20):
          updates, state = optimizer.update(jax.grad(loss)(w), state)
          w = jax.tree.map(lambda p, u: p - u, w, updates)
      assert loss(w) < 1e-3, f"the loss went from 1 to {loss(w):.0f}"

      # after
      for _ in range(20):
          updates, state = optimizer.update(jax.grad(loss)(w), state)
          w = optax.apply_updates(w, updates)
      assert loss(w) < 1e-3, f"the loss went from 1 to {loss(w):.0f}"
  - cause: >-
      The learning rate is too high, so each step jumps over the minimum and lands further up the other side.
    sign: >-
      The slope is negative and the loss is higher all the same.
    fix: >-
      Divide `learning_rate` by 10 until the loss falls. If the loss is a sum over the batch, take the mean,
      since with SGD a sum multiplies the step by the batch size. For rare spikes, add warmup or
      `optax.clip_by_global_norm`.
    example: |
      import jax
      import optax

      def loss(w):
          return 11.0 * (w - 1.0) ** 2

      def train(optimizer, w=0.0):
          state = optimizer.init(w)
          for _ in range(30):
              updates, state = optimizer.update(jax.grad(loss)(w), state)
              w = optax.apply_updates(w, updates)
          return loss(w)

      # before
      final = train(optax.sgd(0.1))
      assert final < 1e-3, f"the loss went from 11 to {final:.0f}"

      # after
      final = train(optax.sgd(0.01))
      assert final < 1e-3, f"the loss went from 11 to {final:.0f}"
  - cause: >-
      The function being minimized is a log-likelihood or a reward, which should be maximized.
    sign: >-
      The slope is negative and that function falls without limit, while the error that you report grows.
    fix: >-
      Minimize the negative, as in `-log_prob.mean()`. Optax's cross-entropy losses include this sign already.
    example: |
      import jax
      import jax.numpy as jnp
      from jax.scipy.stats import norm

      data = jnp.array([1.0, 2.0, 3.0])

      def fit(loss, mu=0.0):
          step = jax.jit(lambda mu: mu - 0.3 * jax.grad(loss)(mu))
          for _ in range(20):
              mu = step(mu)
          return mu

      # before
      mu = fit(lambda mu: norm.logpdf(data, mu).mean())
      assert abs(mu - 2.0) < 0.01, f"the fitted mean is {mu:.0f}, not 2"

      # after
      mu = fit(lambda mu: -norm.logpdf(data, mu).mean())
      assert abs(mu - 2.0) < 0.01, f"the fitted mean is {mu:.0f}, not 2"
tags: [training, optimizers]
backgroundTag: does-not-learn
