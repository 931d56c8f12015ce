id: gradient-accumulation-or-clipping-acts-strangely
repo: google-deepmind/optax
slug: gradient-accumulation-or-clipping-acts-strangely
writtenBy: model
title: Gradient accumulation, clipping or weight decay acts strangely
symptoms:
  - MultiSteps does not match training with a large batch
  - clip_by_global_norm has no effect
  - warmup takes much longer with gradient accumulation
  - training is slower or plateaus after enabling accumulation
  - weight decay makes the weights grow
  - order of transformations in optax.chain changes the result
  - weights change only once every k steps
  - updates are zero on most micro-batches
  - grad norm spikes get through the clipping
  - effective learning rate is k times too small
  - add_decayed_weights has the wrong sign
documentation: >-
  `optax.chain` runs its transformations in order, and each acts on the output of the one before, which is no longer
  the gradient once an optimizer has run. `optax.MultiSteps` averages the gradients of several calls and runs only
  what it wraps, once for each group. The other calls return zero updates, so parameters that move only once in
  `every_k_schedule` batches are as intended.
diagnostic:
  text: >-
    Run this with your optimizer and `k` set to the number of accumulation steps, or 1. It feeds a weight of 1
    with constant gradients for two groups, and prints the updates. With no gradient they must not be positive,
    with a huge one they must respect your clipping, and only every `k`th may be nonzero.
  setup: |
    import jax.numpy as jnp
    import optax

    k = 2
    optimizer = optax.chain(optax.MultiSteps(optax.sgd(0.1), k), optax.add_decayed_weights(0.01))
    params = jnp.ones(1)
  code: |
    ones = optax.tree.ones_like(params)
    for size in 0.0, 1.0, 1000.0:
        state, seen = optimizer.init(ones), []
        for _ in range(2 * k):
            updates, state = optimizer.update(optax.tree.full_like(ones, size), state, ones)
            seen.append(f"{optax.tree.sum(updates) / optax.tree.size(ones):+.3g}")
        print(f"gradient {size:g}:", *seen)
solutions:
  - cause: >-
      Clipping comes after the optimizer in the chain, so it limits the update, which the learning rate has
      already made small.
    sign: >-
      With SGD, a huge gradient gives an update as large as the threshold itself; with Adam, the threshold seems
      to do nothing.
    fix: >-
      Put `optax.clip_by_global_norm` first in `optax.chain`. A spike is then also kept out of the optimizer's
      running averages.
    example: |
      import jax.numpy as jnp
      import optax

      def update_for_a_spike(optimizer):
          return optimizer.update(jnp.array(50.0), optimizer.init(jnp.array(0.0)))[0]

      # before
      update = update_for_a_spike(optax.chain(optax.sgd(0.01), optax.clip_by_global_norm(1.0)))
      assert jnp.isclose(update, -0.01), f"the update is {update:.2f}, not -0.01"

      # after
      update = update_for_a_spike(optax.chain(optax.clip_by_global_norm(1.0), optax.sgd(0.01)))
      assert jnp.isclose(update, -0.01), f"the update is {update:.2f}, not -0.01"
  - cause: >-
      The schedule's length is given in micro-batches, but inside `MultiSteps` it advances only once for each
      real update.
    sign: >-
      Warmup and decay last `k` times as long as planned.
    fix: >-
      Divide `warmup_steps`, `decay_steps` and other lengths by `k`. To log the learning rate, evaluate the
      schedule at `opt_state.gradient_step`.
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      k, warmup_batches = 4, 20

      def rate_after_warmup(schedule):
          optimizer = optax.MultiSteps(optax.sgd(schedule), k)
          state, update = optimizer.init(jnp.zeros(())), jax.jit(optimizer.update)
          for _ in range(warmup_batches + k):
              step, state = update(jnp.ones(()), state)
          return -step

      # before
      rate = rate_after_warmup(optax.linear_schedule(0.0, 0.1, warmup_batches))
      assert jnp.isclose(rate, 0.1), f"the learning rate is {rate:.3f}, not 0.1"

      # after
      rate = rate_after_warmup(optax.linear_schedule(0.0, 0.1, warmup_batches // k))
      assert jnp.isclose(rate, 0.1), f"the learning rate is {rate:.3f}, not 0.1"
  - cause: >-
      The loss is divided by the number of accumulation steps, as is usual in PyTorch, and `MultiSteps` averages
      once more.
    sign: >-
      The optimizer's updates look right, but SGD learns `k` times slower than with one large batch, and
      clipping seldom acts.
    fix: >-
      Remove the division from the loss, or keep it and pass `use_grad_mean=False`. The result equals that of
      one large batch only if the micro-batches have equally many items.
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      x, w = jnp.arange(8.0), jnp.zeros(())

      def loss(w, x):
          return jnp.mean((w - x) ** 2)

      def accumulated(loss):
          optimizer = optax.MultiSteps(optax.sgd(0.1), 4)
          state = optimizer.init(w)
          for batch in x.reshape(4, 2):
              update, state = optimizer.update(jax.grad(loss)(w, batch), state)
          return update

      large_batch = -0.1 * jax.grad(loss)(w, x)

      # before
      update = accumulated(lambda w, x: loss(w, x) / 4)
      assert jnp.isclose(update, large_batch), f"the update is {update:.3f}, not {large_batch:.3f}"

      # after
      update = accumulated(loss)
      assert jnp.isclose(update, large_batch), f"the update is {update:.3f}, not {large_batch:.3f}"
  - cause: >-
      Clipping is chained outside `MultiSteps`, so each micro-batch is clipped before the average is taken.
    sign: >-
      The updates look right for constant gradients, but differ from a large batch's on real ones.
    fix: >-
      Wrap the whole chain: `optax.MultiSteps(optax.chain(clip, optimizer), k)`. Weight decay belongs inside as
      well.
    example: |
      import jax.numpy as jnp
      import optax

      clip, sgd = optax.clip_by_global_norm(1.0), optax.sgd(1.0)

      def accumulated(optimizer):
          state = optimizer.init(jnp.zeros(()))
          for grad in jnp.array([3.0, -2.0]):  # their mean, 0.5, needs no clipping
              update, state = optimizer.update(grad, state)
          return update

      # before
      update = accumulated(optax.chain(clip, optax.MultiSteps(sgd, 2)))
      assert jnp.isclose(update, -0.5), f"the update is {update}, not -0.5"

      # after
      update = accumulated(optax.MultiSteps(optax.chain(clip, sgd), 2))
      assert jnp.isclose(update, -0.5), f"the update is {update}, not -0.5"
  - cause: >-
      `optax.add_decayed_weights` comes after the optimizer, where it misses both the minus sign and the
      learning rate.
    sign: >-
      The update for a gradient of 0 is positive, so the weights grow.
    fix: >-
      Use `optax.adamw(lr, weight_decay=...)`, or put `add_decayed_weights` directly before
      `scale_by_learning_rate` in your own chain. Placed before `optax.adam`, it is an L2 penalty that Adam
      rescales, which is not the same as AdamW.
    example: |
      import jax.numpy as jnp
      import optax

      def step_without_gradient(optimizer):
          w = jnp.ones(())
          updates, _ = optimizer.update(jnp.zeros(()), optimizer.init(w), w)
          return optax.apply_updates(w, updates)

      # before
      w = step_without_gradient(optax.chain(optax.adam(0.1), optax.add_decayed_weights(0.1)))
      assert jnp.isclose(w, 0.99), f"a weight of 1 decays to {w:.2f}, not 0.99"

      # after
      w = step_without_gradient(optax.adamw(0.1, weight_decay=0.1))
      assert jnp.isclose(w, 0.99), f"a weight of 1 decays to {w:.2f}, not 0.99"
tags: [optimizers, training, schedules]
backgroundTag: does-not-learn
