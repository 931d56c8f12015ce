id: loss-jumps-after-resuming
repo: jax-ml/jax
slug: loss-jumps-after-resuming
writtenBy: model
title: The loss jumps after training resumes from a checkpoint
symptoms:
  - loss spikes on restart and then recovers
  - resumed run does not match the uninterrupted run
  - learning rate warmup starts over after loading a checkpoint
  - Adam state is reset when continuing training
  - training curve has a discontinuity after preemption
  - same batches or dropout masks repeat after a restart
  - TrainState step is restored but the schedule is not
  - accuracy dips after reloading and continuing
  - momentum is lost on resume
  - data loader starts from the beginning after a restore
  - lr goes back to its peak after a restart
documentation: >-
  A training run is more than its parameters: it also has the optimizer state, the step, the random key and a
  position in the data. Whatever is left out of the checkpoint, or initialized again after loading, starts
  from the beginning.
diagnostic:
  text: >-
    Run this just before the first resumed step. Counts of 0 mean a new optimizer state, whatever the step
    says. If the counts are right, compare the key and the first batch with those at the start of the original
    run.
  setup: |
    import jax
    import jax.numpy as jnp
    import optax

    params, key, step = {"w": jnp.ones(2)}, jax.random.key(0), 1000
    opt_state = optax.adam(optax.cosine_decay_schedule(0.1, 2000)).init(params)
  code: |
    print("step", step)
    print("optimizer counts", [int(n) for _, n in optax.tree.get_all_with_path(opt_state, "count")])
    print("key", jax.random.key_data(key))
solutions:
  - cause: >-
      Only the parameters are restored, and the optimizer state comes from `tx.init`.
    sign: >-
      The optimizer's counts are 0.
    fix: >-
      Save and restore `opt_state` with the parameters: the whole `TrainState` in Linen, and
      `nnx.state(optimizer)` too in NNX. Adam's two averages make the checkpoint about three times as large.
      If the state is gone, a short warm-up softens the jump.
    example: |
      import jax
      import jax.numpy as jnp
      import optax
      from flax import serialization

      tx = optax.adam(0.1)

      @jax.jit
      def step(w, opt_state):
          updates, opt_state = tx.update(2 * (w - 1), opt_state)
          return optax.apply_updates(w, updates), opt_state

      w = jnp.zeros(1)
      opt_state = tx.init(w)
      for _ in range(200):
          w, opt_state = step(w, opt_state)
      fresh = jnp.zeros(1)

      # before
      loaded = serialization.from_bytes(fresh, serialization.to_bytes(w))
      resumed, _ = step(loaded, tx.init(loaded))
      assert jnp.allclose(resumed, step(w, opt_state)[0]), f"one step moved w from {w} to {resumed}"

      # after
      loaded = serialization.from_bytes((fresh, tx.init(fresh)), serialization.to_bytes((w, opt_state)))
      resumed, _ = step(*loaded)
      assert jnp.allclose(resumed, step(w, opt_state)[0]), f"one step moved w from {w} to {resumed}"
  - cause: >-
      The step number is set by hand, but the schedule reads its own count in the optimizer state.
    sign: >-
      The step is right, the counts are 0, and the rate is back at its first value.
    fix: >-
      Restore the optimizer state, or if it was not saved, set the schedule's count with `optax.tree.set`.
      Limit that to `ScaleByScheduleState`, as here. Adam's own count must stay at 0 while its averages are
      new, because it drives their bias correction.
    example: |
      import jax.numpy as jnp
      import optax
      from flax.training.train_state import TrainState

      tx = optax.adam(optax.linear_schedule(1.0, 0.0, 100))
      state = TrainState.create(apply_fn=None, params={"w": jnp.zeros(())}, tx=tx)

      def in_schedule(path, value):
          return path[-1].tuple_name == "ScaleByScheduleState"

      # before
      state = state.replace(step=90)
      rate = -state.apply_gradients(grads={"w": jnp.ones(())}).params["w"]
      assert abs(rate - 0.1) < 1e-3, f"the rate at step 90 is {rate:.2f}, not 0.1"

      # after
      opt_state = optax.tree.set(state.opt_state, in_schedule, count=jnp.array(90))
      state = state.replace(step=90, opt_state=opt_state)
      rate = -state.apply_gradients(grads={"w": jnp.ones(())}).params["w"]
      assert abs(rate - 0.1) < 1e-3, f"the rate at step 90 is {rate:.2f}, not 0.1"
  - cause: >-
      The random key is made from the seed again, so the run replays its first noise and shuffles.
    sign: >-
      The key equals the one at step 0.
    fix: >-
      Derive each step's key with `jax.random.fold_in(base_key, step)`, so that the seed and the restored step
      are enough. This changes the random stream once. Saving the current key in the checkpoint keeps the
      stream as it is.
    example: |
      import jax

      # before
      def noise(start, stop):
          key, draws = jax.random.key(0), []
          for step in range(start, stop):
              key, subkey = jax.random.split(key)
              draws.append(float(jax.random.normal(subkey)))
          return draws

      resumed = noise(0, 2) + noise(2, 4)
      assert resumed == noise(0, 4), f"the resumed run drew {resumed}"

      # after
      def noise(start, stop):
          key, draws = jax.random.key(0), []
          for step in range(start, stop):
              subkey = jax.random.fold_in(key, step)
              draws.append(float(jax.random.normal(subkey)))
          return draws

      resumed = noise(0, 2) + noise(2, 4)
      assert resumed == noise(0, 4), f"the resumed run drew {resumed}"
  - cause: >-
      The data loader starts at its first batch again.
    sign: >-
      The first resumed batch is the first batch of the run, which the model has already seen.
    fix: >-
      Skip to the restored step, for example with `itertools.islice(batches, step, None)`. That reads the
      skipped batches and needs the same shuffling seed. For a large data set, compute the batch from the step
      or save the loader's position.
    example: |
      import itertools

      import jax.numpy as jnp

      def load_batches():
          yield from jnp.arange(8).reshape(4, 2)

      restored_step = 2

      # before
      batches = load_batches()
      batch = next(batches)
      assert batch.tolist() == [4, 5], f"step 2 trains on the examples {batch}, not [4 5]"

      # after
      batches = itertools.islice(load_batches(), restored_step, None)
      batch = next(batches)
      assert batch.tolist() == [4, 5], f"step 2 trains on the examples {batch}, not [4 5]"
references:
  - https://github.com/borisdayma/dalle-mini/pull/71
tags: [checkpoints, optimizers, training]
backgroundTag: state-not-updated
