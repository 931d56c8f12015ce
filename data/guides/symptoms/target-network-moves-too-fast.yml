id: target-network-moves-too-fast
repo: jax-ml/jax
slug: target-network-moves-too-fast
writtenBy: model
title: The target network or the EMA moves with the trained one, or never moves
symptoms:
  - target params follow the online params on every step
  - DQN or SAC Q-values diverge or oscillate
  - Polyak or soft update has no smoothing effect
  - EMA weights equal the current weights
  - teacher tracks the student too closely
  - gradient leaks into the TD target
  - target critic is not frozen between syncs
  - hard update happens on every step
  - moving average of the parameters stays at its initial values
  - bootstrapped value estimates chase their own target
documentation: >-
  A target network is a second set of parameters that must change only by its own rule.
  `optax.incremental_update(new, old, step_size)` gives the weight `step_size` to its first argument, and `jax.grad`
  differentiates a target that is computed from the trained parameters.
diagnostic:
  text: >-
    Run this with the function that updates your target, for a few consecutive steps. It prints the share of the gap
    to the online network that each step closes. Expect a small constant for a soft update, and 0 between the copies
    of a hard one.
  setup: |
    import jax
    import jax.numpy as jnp
    import optax

    online = {"w": jnp.ones(2)}

    def update_target(online, target, step):
        return optax.incremental_update(target, online, 0.005)
  code: |
    ones, zeros = optax.tree.ones_like(online), optax.tree.zeros_like(online)
    for step in range(1, 4):
        moved = optax.tree.sum(update_target(ones, zeros, step)) / optax.tree.size(ones)
        print(f"step {step} closes {moved:.1%} of the gap")
solutions:
  - cause: >-
      The two trees are swapped in `optax.incremental_update`, or a decay such as 0.995 is passed as its
      `step_size`.
    sign: >-
      Each step closes nearly all of the gap.
    fix: >-
      Call `optax.incremental_update(online, target, tau)` with a small `tau`, which is 1 minus the decay. The
      target then lags by about `1 / tau` steps.
    example: |
      import jax.numpy as jnp
      import optax

      online, target, tau = jnp.array(1.0), jnp.array(0.0), 0.005

      # before
      target = optax.incremental_update(target, online, tau)
      assert jnp.isclose(target, tau), f"one step moved the target from 0 to {target:.3f}"

      # after
      target = optax.incremental_update(online, target, tau)
      assert jnp.isclose(target, tau), f"one step moved the target from 0 to {target:.3f}"
  - cause: >-
      The loss computes the target from the parameters that it differentiates.
    sign: >-
      The update rule looks right, but the loss never reads the target parameters.
    fix: >-
      Compute the target from the target parameters, passed as a separate argument. If the method uses one network
      for both, wrap the target in `jax.lax.stop_gradient`. The gradient then pulls only the prediction.
    example: |
      import jax

      online, target = 1.0, 1.0

      def td_error(params, target_params):
          return 1.0 + 0.5 * target_params * 4.0 - params * 1.0  # reward + discount * next value - value

      # before
      grad = jax.grad(lambda p: td_error(p, p) ** 2)(online)
      assert grad == -4.0, f"the gradient is {grad}, not -4"

      # after
      grad = jax.grad(lambda p, t: td_error(p, t) ** 2)(online, target)
      assert grad == -4.0, f"the gradient is {grad}, not -4"
  - cause: >-
      The copy is made when `step % period` is true, which is every step except the intended one.
    sign: >-
      The steps close 100% of the gap, apart from the multiples of the period.
    fix: >-
      Use `optax.periodic_update(online, target, step, period)`, or test `step % period == 0`. Under `jax.jit`, the
      step must be an argument or part of the state.
    example: |
      import jax.numpy as jnp
      import optax

      target, seen = jnp.array(0), []

      # before
      for step in range(1, 7):
          online = jnp.array(step)
          target = jnp.where(step % 3, online, target)
          seen.append(int(target))
      assert seen == [0, 0, 3, 3, 3, 6], f"the target holds the weights of the steps {seen}"

      # after
      for step in range(1, 7):
          online = jnp.array(step)
          target = optax.periodic_update(online, target, step, 3)
          seen.append(int(target))
      assert seen == [0, 0, 3, 3, 3, 6], f"the target holds the weights of the steps {seen}"
  - cause: >-
      The updated target is not assigned, or the training step does not return it.
    sign: >-
      The diagnostic looks right, yet the target in your loop keeps its initial values.
    fix: >-
      Write `target = optax.incremental_update(online, target, tau)`, and carry `target` through the step like the
      optimizer state. For an NNX model, write the result back with `nnx.update`.
    example: |
      import jax.numpy as jnp
      import optax

      online, target = jnp.array(1.0), jnp.array(0.0)

      # before
      for _ in range(2):
          optax.incremental_update(online, target, 0.5)
      assert target == 0.75, f"the target is {target}, not 0.75"

      # after
      for _ in range(2):
          target = optax.incremental_update(online, target, 0.5)
      assert target == 0.75, f"the target is {target}, not 0.75"
tags: [training, optimizers]
backgroundTag: state-not-updated
