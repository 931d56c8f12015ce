id: learning-rate-schedule-has-no-effect
repo: google-deepmind/optax
slug: learning-rate-schedule-has-no-effect
writtenBy: model
title: The learning rate schedule has no effect
symptoms:
  - lr stays constant although a schedule is passed
  - warmup never ends or cosine decay never starts
  - changing the learning rate in the middle of training does nothing
  - inject_hyperparams always shows the same learning_rate
  - scale_by_schedule is ignored with adam
  - schedule is too slow with MultiSteps gradient accumulation
  - logged learning rate decays but the step size does not
  - lr never leaves its initial value
  - step size does not anneal
  - optimizer count stays at 0
  - reduce on plateau by hand changes nothing
documentation: >-
  An Optax schedule is a function of a count that lives in the optimizer state and rises by one with each
  update. The rate that you log from your own step number can therefore differ from the one that the optimizer
  uses.
diagnostic:
  text: >-
    Run this some way into training, with your loop's step number. Counts far below the step mean that the
    state is lost or that gradients are accumulated. If the only counts are the optimizer's own, such as
    `ScaleByAdamState`, it has no schedule.
  setup: |
    import jax.numpy as jnp
    import optax

    schedule = optax.linear_schedule(0.1, 0.0, 100)
    tx = optax.adam(schedule)
    params = jnp.zeros(2)
    opt_state = tx.init(params)
    for step in range(1, 51):
        updates, new_state = tx.update(jnp.ones(2), opt_state, params)
  code: |
    print(f"loop: step {step}, rate {schedule(step):.3g}")
    for path, count in optax.tree.get_all_with_path(opt_state, "count"):
        print(f"{path[-1].tuple_name}: count {count}, rate {schedule(count):.3g}")
solutions:
  - cause: >-
      The loop passes the first optimizer state to every update.
    sign: >-
      The counts stay at 0 or 1.
    fix: >-
      Assign the state that `tx.update` returns to the variable that you pass in next time. A jitted step must
      return it along with the parameters. Do not call `tx.init` again at the start of an epoch.
    example: |
      import jax.numpy as jnp
      import optax

      tx = optax.sgd(optax.linear_schedule(1.0, 0.0, 4))
      opt_state = tx.init(jnp.zeros(()))

      # before
      for _ in range(3):
          update, new_state = tx.update(jnp.ones(()), opt_state)
      assert update == -0.5, f"the third rate is {-update}, not 0.5"

      # after
      for _ in range(3):
          update, opt_state = tx.update(jnp.ones(()), opt_state)
      assert update == -0.5, f"the third rate is {-update}, not 0.5"
  - cause: >-
      The optimizer was built from a number, and the loop changes only the Python variable.
    sign: >-
      No count belongs to a schedule.
    fix: >-
      Build it with `optax.inject_hyperparams(optax.sgd)(learning_rate=rate)`, and change the rate with
      `optax.tree.set(opt_state, learning_rate=...)`. The state gains fields, so older checkpoints of it no
      longer fit. If the rate depends only on the step, pass the schedule itself, not `schedule(0)`.
    example: |
      import jax.numpy as jnp
      import optax

      rate = 1.0

      # before
      tx = optax.sgd(rate)
      opt_state = tx.init(jnp.zeros(()))
      rate = 0.5
      update, opt_state = tx.update(jnp.ones(()), opt_state)
      assert update == -0.5, f"the rate is {-update}, not 0.5"

      # after
      tx = optax.inject_hyperparams(optax.sgd)(learning_rate=rate)
      opt_state = tx.init(jnp.zeros(()))
      opt_state = optax.tree.set(opt_state, learning_rate=jnp.array(0.5))
      update, opt_state = tx.update(jnp.ones(()), opt_state)
      assert update == -0.5, f"the rate is {-update}, not 0.5"
  - cause: >-
      `optax.scale_by_schedule` comes before Adam in the chain, and Adam divides the scale out again.
    sign: >-
      The counts are right, but the steps do not follow the schedule.
    fix: >-
      Give the schedule to the optimizer: `optax.adam(learning_rate=schedule)`. Its values are then the rates
      themselves, not factors on another rate.
    example: |
      import jax.numpy as jnp
      import optax

      def rates(tx, steps):
          """Return the size of each step for a gradient of 1."""
          opt_state, sizes = tx.init(jnp.zeros(())), []
          for _ in range(steps):
              update, opt_state = tx.update(jnp.ones(()), opt_state)
              sizes.append(round(abs(float(update)), 3))
          return sizes

      schedule = optax.constant_schedule(0.01)

      # before
      sizes = rates(optax.chain(optax.scale_by_schedule(schedule), optax.adam(1.0)), 3)
      assert sizes == [0.01, 0.01, 0.01], f"a rate of 0.01 gave steps of {sizes}"

      # after
      sizes = rates(optax.adam(learning_rate=schedule), 3)
      assert sizes == [0.01, 0.01, 0.01], f"a rate of 0.01 gave steps of {sizes}"
  - cause: >-
      The schedule's length is counted in batches, but `optax.MultiSteps` advances it once for each group of
      batches.
    sign: >-
      The count is the loop's step divided by `every_k_schedule`.
    fix: >-
      Divide the schedule's lengths, warm-up included, by `every_k_schedule`. Lengths are always in optimizer
      updates, so a length in epochs must be multiplied by the updates in an epoch.
    example: |
      import jax.numpy as jnp
      import optax

      def rates(tx, steps):
          """Return the size of each step for a gradient of 1."""
          opt_state, sizes = tx.init(jnp.zeros(())), []
          for _ in range(steps):
              update, opt_state = tx.update(jnp.ones(()), opt_state)
              sizes.append(round(abs(float(update)), 3))
          return sizes

      batches, k = 8, 2

      # before
      schedule = optax.linear_schedule(1.0, 0.0, batches)
      last = rates(optax.MultiSteps(optax.sgd(schedule), k), batches)[-1]
      assert last == 0.25, f"the last of four updates has the rate {last}, not 0.25"

      # after
      schedule = optax.linear_schedule(1.0, 0.0, batches // k)
      last = rates(optax.MultiSteps(optax.sgd(schedule), k), batches)[-1]
      assert last == 0.25, f"the last of four updates has the rate {last}, not 0.25"
  - cause: >-
      The length of `optax.linear_schedule` or `optax.polynomial_schedule` came out as 0, which makes it a
      constant.
    sign: >-
      The count advances, but both printed rates equal the initial value.
    fix: >-
      Pass a positive `transition_steps`. Look for an integer division that rounds down to 0, or a warm-up
      that is as long as the whole run.
    example: |
      import jax.numpy as jnp
      import optax

      def rates(tx, steps):
          """Return the size of each step for a gradient of 1."""
          opt_state, sizes = tx.init(jnp.zeros(())), []
          for _ in range(steps):
              update, opt_state = tx.update(jnp.ones(()), opt_state)
              sizes.append(round(abs(float(update)), 3))
          return sizes

      epochs, examples, batch_size = 2, 64, 32

      # before
      sizes = rates(optax.sgd(optax.linear_schedule(1.0, 0.0, epochs // batch_size * examples)), 4)
      assert sizes == [1.0, 0.75, 0.5, 0.25], f"the rates are {sizes}"

      # after
      sizes = rates(optax.sgd(optax.linear_schedule(1.0, 0.0, examples // batch_size * epochs)), 4)
      assert sizes == [1.0, 0.75, 0.5, 0.25], f"the rates are {sizes}"
references:
  - https://github.com/google-deepmind/optax/issues/424
tags: [schedules, optimizers]
backgroundTag: state-not-updated
