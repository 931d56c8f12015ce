id: loss-does-not-decrease
repo: jax-ml/jax
slug: loss-does-not-decrease
writtenBy: model
title: The loss does not decrease
symptoms:
  - training loss stays flat from the first step
  - model is not learning anything
  - same loss value in every epoch
  - Flax or Optax training is stuck on a plateau
  - network cannot overfit a single batch
  - loss falls extremely slowly with SGD or Adam
  - training curve is a horizontal line
  - net does not converge or improve
  - optimizer makes no progress
  - fit stalls with unnormalized inputs
  - loss barely moves with a warmup schedule
documentation: >-
  A training step in JAX is a chain of returned values: gradients, updates, new parameters and a new optimizer
  state. If one of them is zero, tiny or thrown away, the loop still runs and the loss stays where it is.
diagnostic:
  text: >-
    Run this on one fixed batch, with `step` standing for your training step. A gradient of 0 means that the
    loss is cut off from the parameters, and a good gradient with no movement points to the optimizer. If the
    loss falls here but not in your loop, the loop drops what the step returns.
  setup: |
    import jax
    import jax.numpy as jnp
    import optax

    optimizer = optax.adam(optax.linear_schedule(0.0, 0.1, 10))
    params = {"w": jnp.zeros(3)}
    opt_state = optimizer.init(params)

    def loss(params):
        return jnp.mean((params["w"] - 1.0) ** 2)

    @jax.jit
    def step(params, opt_state):
        updates, _ = optimizer.update(jax.grad(loss)(params), opt_state, params)
        return optax.apply_updates(params, updates), opt_state
  code: |
    new, state = params, opt_state
    for _ in range(20):
        new, state = step(new, state)
    print(f"gradient norm {optax.tree.norm(jax.grad(loss)(params)):.2g}")
    print(f"parameters moved by {optax.tree.norm(optax.tree.sub(new, params)):.2g}")
    print(f"loss {loss(params):.3g} -> {loss(new):.3g}")
    print("optimizer counts", [int(n) for _, n in optax.tree.get_all_with_path(state, "count")])
solutions:
  - cause: >-
      The loop never assigns the new parameters, and neither `optax.apply_updates` nor `apply_gradients` of a
      `TrainState` changes anything in place.
    sign: >-
      On a fixed batch, the loss is the same to the last digit in every step.
    fix: >-
      Return the new parameters from the step and assign them in the loop, as in `params = step(params)`.
    example: |
      import jax
      import jax.numpy as jnp

      def loss(w):
          return jnp.mean((w - 1.0) ** 2)

      step = jax.jit(lambda w: w - 0.5 * jax.grad(loss)(w))
      w = jnp.zeros(3)

      # before
      for _ in range(30):
          step(w)
      assert loss(w) < 1e-4, f"the loss is still {loss(w)}"

      # after
      for _ in range(30):
          w = step(w)
      assert loss(w) < 1e-4, f"the loss is still {loss(w)}"
  - cause: >-
      The optimizer's state is dropped or created again in each step, so a warmup schedule stays at its first
      learning rate, 0.
    sign: >-
      The gradient is not 0, the parameters do not move, and the optimizer's counts stay at 0 or 1.
    fix: >-
      Call `optimizer.init` once, and pass the state that `optimizer.update` returns into the next step. This
      also restores momentum and Adam's averages.
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      def loss(w):
          return jnp.mean((w - 1.0) ** 2)

      optimizer = optax.sgd(optax.linear_schedule(0.0, 0.5, 10))
      w = jnp.zeros(3)
      state = optimizer.init(w)

      # before
      for _ in range(30):
          updates, _ = optimizer.update(jax.grad(loss)(w), state)
          w = optax.apply_updates(w, updates)
      assert loss(w) < 1e-4, f"the loss is still {loss(w)}"

      # after
      for _ in range(30):
          updates, state = optimizer.update(jax.grad(loss)(w), state)
          w = optax.apply_updates(w, updates)
      assert loss(w) < 1e-4, f"the loss is still {loss(w)}"
  - cause: >-
      The learning rate is far too small for the size of the gradients, as when a rate meant for Adam is used
      with SGD.
    sign: >-
      The parameters move a little, and the loss falls only in its last digits.
    fix: >-
      Raise `learning_rate` by factors of 10 until the loss on one batch falls quickly, and stay below the rate
      at which it starts to jump. The step of `optax.adam` is about as large as its learning rate whatever the
      gradient's scale, so it needs less searching.
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      def loss(w):
          return jnp.mean((w - 1.0) ** 2)

      def train(optimizer):
          w = jnp.zeros(3)
          state = optimizer.init(w)
          for _ in range(50):
              updates, state = optimizer.update(jax.grad(loss)(w), state)
              w = optax.apply_updates(w, updates)
          return loss(w)

      # before
      final = train(optax.sgd(3e-4))
      assert final < 1e-4, f"the loss went from 1 to {final:.3f}"

      # after
      final = train(optax.sgd(3e-1))
      assert final < 1e-4, f"the loss went from 1 to {final:.3f}"
  - cause: >-
      The loss is computed from hard decisions, such as `argmax`, `round` or a comparison, whose gradient is
      zero.
    sign: >-
      The gradient norm is exactly 0.
    fix: >-
      Compute the loss from the logits, for example with `optax.sigmoid_binary_cross_entropy`, and keep the
      decisions for the metrics.
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      x, y = jnp.array([-2.0, -1.0, 1.0, 2.0]), jnp.array([0.0, 0.0, 1.0, 1.0])

      def accuracy_after_training(loss):
          step, w = jax.jit(lambda w: w - jax.grad(loss)(w)), -1.0
          for _ in range(20):
              w = step(w)
          return jnp.mean((w * x > 0) == y)

      # before
      accuracy = accuracy_after_training(lambda w: jnp.mean((jnp.round(jax.nn.sigmoid(w * x)) - y) ** 2))
      assert accuracy == 1.0, f"the accuracy is {accuracy:.0%}"

      # after
      accuracy = accuracy_after_training(lambda w: optax.sigmoid_binary_cross_entropy(w * x, y).mean())
      assert accuracy == 1.0, f"the accuracy is {accuracy:.0%}"
  - cause: >-
      The inputs are not scaled, so `tanh` or `sigmoid` units are saturated from the start.
    sign: >-
      The inputs are in the hundreds or more, and the first layer's gradient is 0 or nearly so.
    fix: >-
      Standardize each feature with `(x - mean) / std`. Take both statistics from the training set, and apply
      the same ones at evaluation.
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.linspace(100.0, 250.0, 16)
      y = jnp.where(x > 175.0, 1.0, -1.0)

      def train(x):
          def loss(p):
              return jnp.mean((jnp.tanh(p[0] * x + p[1]) - y) ** 2)

          step, p = jax.jit(lambda p: p - 0.5 * jax.grad(loss)(p)), jnp.array([0.5, 0.0])
          for _ in range(200):
              p = step(p)
          return loss(p)

      # before
      final = train(x)
      assert final < 0.1, f"the loss is still {final:.2f}"

      # after
      final = train((x - x.mean()) / x.std())
      assert final < 0.1, f"the loss is still {final:.2f}"
tags: [training, optimizers]
backgroundTag: does-not-learn
