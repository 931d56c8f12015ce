id: optimizer-update-is-nan
repo: google-deepmind/optax
slug: optimizer-update-is-nan
writtenBy: model
title: The optimizer's update is NaN
symptoms:
  - optax adam gives nan with finite gradients
  - parameters become nan after apply_updates
  - adamw or rmsprop is nan in float16
  - meta-gradient through Adam is nan in MAML
  - opt_state contains nan
  - clip_by_global_norm returns nan
  - weights turn nan after the first Adam step
  - differentiating through the optimizer gives nan
  - custom lr schedule gives nan past its end
  - moments stay nan after a skipped step
  - one inf gradient wipes out the params
documentation: >-
  An Optax update depends on the optimizer's state and schedule as well as on the gradients, and any of them can
  bring in NaN. Adam and its relatives divide by the root of a running average, which is 0 for a parameter that has
  had no gradient.
diagnostic:
  text: >-
    Run this at the first step whose update is bad. It shows whether the gradients or the old state were already not
    finite, and their dtypes. If everything is finite and only a derivative of the update is NaN, see `eps_root`
    below.
  setup: |
    import jax
    import jax.numpy as jnp
    import optax

    params, grads = jnp.ones(2), jnp.array([jnp.inf, 1.0])
    optimizer = optax.chain(optax.clip_by_global_norm(1.0), optax.adam(1e-3))
    opt_state = optimizer.init(params)
  code: |
    updates, _ = optimizer.update(grads, opt_state, params)
    for name, tree in {"grads": grads, "old state": opt_state, "updates": updates}.items():
        leaves = jax.tree.leaves(tree)
        print(name, "finite:", all(jnp.isfinite(a).all() for a in leaves), sorted({str(a.dtype) for a in leaves}))
solutions:
  - cause: >-
      The parameters are float16, where Adam's `eps=1e-8` is 0, so a zero gradient gives 0 divided by 0.
    sign: >-
      Only the updates are not finite, and the dtype is `float16`.
    fix: >-
      Keep the parameters, and with them the optimizer's state, in `jnp.float32`, and cast to float16 inside the
      model. They take twice the memory. A larger `eps` stops the NaN, but small squared gradients still round to 0
      and distort the step. Optax 0.2.9 raises a `ValueError` for such an `eps`, but misses it under
      `optax.inject_hyperparams`.
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      def first_update(dtype):
          params = jnp.ones(2, dtype)
          grads = jax.grad(lambda p: p.astype(jnp.float16)[0])(params)
          optimizer = optax.inject_hyperparams(optax.adam)(learning_rate=0.1)
          return jax.jit(optimizer.update)(grads, optimizer.init(params))[0]

      # before
      update = first_update(jnp.float16)
      assert jnp.allclose(update, jnp.array([-0.1, 0.0]), atol=1e-4), f"the update is {update}"

      # after
      update = first_update(jnp.float32)
      assert jnp.allclose(update, jnp.array([-0.1, 0.0]), atol=1e-4), f"the update is {update}"
  - cause: >-
      You differentiate through Adam, as in meta-learning, and its square root has an infinite slope where a
      gradient is 0.
    sign: >-
      The updates are finite, but the outer gradient is NaN.
    fix: >-
      Pass a small `eps_root`, such as `optax.adam(lr, eps_root=1e-8)`. The ordinary `eps` stands outside the root
      and does not help. Steps shrink for gradients below about the square root of `eps_root`.
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      x = jnp.array([1.0, 0.0])

      def meta_gradient(optimizer):
          def adapted(w):
              grads = jax.grad(lambda w: (w @ x) ** 2)(w)
              updates, _ = optimizer.update(grads, optimizer.init(w))
              return optax.apply_updates(w, updates).sum()

          return jax.grad(adapted)(jnp.ones(2))

      # before
      grad = meta_gradient(optax.adam(0.1))
      assert jnp.allclose(grad, 1.0, atol=1e-3), f"the outer gradient is {grad}"

      # after
      grad = meta_gradient(optax.adam(0.1, eps_root=1e-8))
      assert jnp.allclose(grad, 1.0, atol=1e-3), f"the outer gradient is {grad}"
  - cause: >-
      A schedule written by hand is invalid at some step, such as a division by the step at 0 or a fractional power
      past the end.
    sign: >-
      The gradients and the old state are finite in float32, and `schedule(step)` is not.
    fix: >-
      Keep the step inside the formula's range with `jnp.maximum` or `jnp.clip`, or use a built-in schedule such as
      `optax.polynomial_schedule`. Optax counts steps from 0. The built-in one holds its end value after
      `transition_steps`.
    example: |
      import jax.numpy as jnp
      import optax

      def train(schedule):
          optimizer = optax.sgd(schedule)
          w = jnp.zeros(())
          state = optimizer.init(w)
          for _ in range(4):
              update, state = optimizer.update(jnp.ones(()), state)
              w = optax.apply_updates(w, update)
          return w

      # before
      w = train(lambda step: (1 - step / 2) ** 0.5)
      assert jnp.isclose(w, -1 - 0.5**0.5), f"the weight is {w}"

      # after
      w = train(optax.polynomial_schedule(1.0, 0.0, power=0.5, transition_steps=2))
      assert jnp.isclose(w, -1 - 0.5**0.5), f"the weight is {w}"
  - cause: >-
      A bad step was skipped for the parameters, but the optimizer's new state was kept and its averages hold NaN
      for good.
    sign: >-
      The gradients are finite and the old state is not.
    fix: >-
      Let `optax.apply_if_finite(optimizer, max_consecutive_errors)` do the skipping, since it keeps the old inner
      state too. The wrapper changes the structure of the state. A state that already holds NaN must be restored
      from a checkpoint or initialized again.
    example: |
      import jax.numpy as jnp
      import optax

      def last_update(optimizer):
          state = optimizer.init(jnp.zeros(()))
          _, state = optimizer.update(jnp.array(jnp.nan), state)  # this update is thrown away
          return optimizer.update(jnp.array(1.0), state)[0]

      # before
      update = last_update(optax.adam(0.1))
      assert jnp.isclose(update, -0.1, atol=1e-4), f"the next update is {update}"

      # after
      update = last_update(optax.apply_if_finite(optax.adam(0.1), max_consecutive_errors=5))
      assert jnp.isclose(update, -0.1, atol=1e-4), f"the next update is {update}"
  - cause: >-
      A gradient is infinite, and clipping by the global norm divides it by an infinite norm.
    sign: >-
      The gradients hold `inf`, and the updates hold NaN there and 0 elsewhere.
    fix: >-
      Wrap the whole chain in `optax.apply_if_finite`, which skips that step and counts it in `total_notfinite`.
      Then find the operation that overflows with `jax.debug_infs(True)`, since skipping does not mend it. Clipping
      each entry first would hide the overflow and take a step in a direction that means little.
    example: |
      import jax.numpy as jnp
      import optax

      clipped = optax.chain(optax.clip_by_global_norm(1.0), optax.sgd(0.5))

      def train(optimizer):
          w = jnp.zeros(2)
          state = optimizer.init(w)
          for grads in jnp.array([[jnp.inf, 1.0], [0.5, 0.5]]):
              updates, state = optimizer.update(grads, state)
              w = optax.apply_updates(w, updates)
          return w

      # before
      w = train(clipped)
      assert w.tolist() == [-0.25, -0.25], f"after one bad and one good step the weights are {w}"

      # after
      w = train(optax.apply_if_finite(clipped, max_consecutive_errors=5))
      assert w.tolist() == [-0.25, -0.25], f"after one bad and one good step the weights are {w}"
references:
  - https://github.com/google-deepmind/optax/issues/1754
  - https://github.com/google-deepmind/optax/issues/882
tags: [optimizers, numerics, dtypes]
backgroundTag: nan-or-inf
