id: recompiles-when-the-learning-rate-changes
repo: jax-ml/jax
slug: recompiles-when-the-learning-rate-changes
writtenBy: model
title: The step recompiles whenever the learning rate changes
symptoms:
  - training pauses at the start of every epoch with lr decay
  - changing a hyperparameter triggers recompilation
  - new optax optimizer makes train_step compile again
  - each run of a hyperparameter sweep compiles from scratch
  - eqx.filter_jit retraces for every float value
  - manual learning rate schedule is very slow
  - jit retraces after each lr drop
  - state.replace with a new tx stalls the next step
  - static hyperparameter causes a cache miss
  - reduce on plateau triggers a long compile
  - annealing a coefficient slows every step
documentation: >-
  A learning rate that is not a traced argument becomes a constant in the compiled program, so each new value needs
  a new program. That is the case for a number inside an Optax optimizer, for a static argument, and for any Python
  number under `eqx.filter_jit`.
diagnostic:
  text: >-
    Wrap the Python function of your step like this, under the jit that you use, and call it with two learning
    rates. `traced with` should appear once, and show a tracer. If it shows plain numbers the argument is static; if
    the rate is no argument at all, look for a rebuilt optimizer or closure.
  setup: |
    import functools

    import jax
    import jax.numpy as jnp

    def step(w, lr):
        return w - lr * w

    jit = functools.partial(jax.jit, static_argnames="lr")
    w = jnp.ones(2)
  code: |
    @jit
    def watched(w, lr):
        print("traced with", lr)
        return step(w, lr)

    for lr in (0.1, 0.01):
        watched(w, lr)
solutions:
  - cause: >-
      A new optimizer is built for each learning rate, and it is a static field of the `TrainState`.
    sign: >-
      The loop calls `optax.adam(lr)` or the like, and then `state.replace(tx=...)` or `TrainState.create`.
    fix: >-
      Build the optimizer once with `optax.inject_hyperparams`, and assign to
      `opt_state.hyperparams["learning_rate"]`. This changes the structure of the optimizer state, so older
      checkpoints will not match it. If the rate depends only on the step, pass a schedule such as
      `optax.exponential_decay` as `learning_rate`.
    example: |
      import jax
      import jax.numpy as jnp
      import optax
      from flax.training.train_state import TrainState

      traces = []

      @jax.jit
      def step(state):
          traces.append(state)
          return state.apply_gradients(grads={"w": jnp.ones(2)})

      def create(tx):
          return TrainState.create(apply_fn=None, params={"w": jnp.ones(2)}, tx=tx)

      # before
      state = create(optax.sgd(0.5))
      for lr in (0.5, 0.25, 0.125):
          state = state.replace(tx=optax.sgd(lr))
          state = step(state)
      assert state.params["w"][0] == 0.125 and len(traces) == 1, f"{len(traces)} traces for 3 rates"

      # after
      state = create(optax.inject_hyperparams(optax.sgd)(learning_rate=0.5))
      for lr in (0.5, 0.25, 0.125):
          state.opt_state.hyperparams["learning_rate"] = jnp.float32(lr)
          state = step(state)
      assert state.params["w"][0] == 0.125 and len(traces) == 1, f"{len(traces)} traces for 3 rates"
  - cause: >-
      The learning rate is a static argument, or each rate gets its own jitted closure.
    sign: >-
      The diagnostic prints plain numbers under `jax.jit`, or the code has a `make_step(lr)` that is called for
      every rate.
    fix: >-
      Make the rate an ordinary argument of one jitted step, listed in neither `static_argnums` nor
      `static_argnames`. Optax accepts a traced rate, so `optax.sgd(lr)` can be built inside the step.
    example: |
      import jax
      import jax.numpy as jnp

      traces = []
      w = jnp.ones(2)

      def update(w, lr):
          traces.append(lr)
          return w - lr * w

      # before
      step = jax.jit(update, static_argnames="lr")
      results = [step(w, lr)[0].item() for lr in (0.5, 0.25)]
      assert results == [0.5, 0.75] and len(traces) == 1, f"traced for the rates {traces}"

      # after
      step = jax.jit(update)
      results = [step(w, lr)[0].item() for lr in (0.5, 0.25)]
      assert results == [0.5, 0.75] and len(traces) == 1, f"traced for the rates {traces}"
  - cause: >-
      The rate is passed to `eqx.filter_jit` as a Python float, and that treats everything but arrays as static.
    sign: >-
      The diagnostic prints plain numbers, although nothing is marked static.
    fix: >-
      Wrap the number in `jnp.asarray(lr)` before the call. Do the same for step counters, and for changing floats
      that are fields of an `eqx.Module`.
    example: |
      import equinox as eqx
      import jax.numpy as jnp

      traces = []
      w = jnp.ones(2)

      @eqx.filter_jit
      def step(w, lr):
          traces.append(lr)
          return w - lr * w

      # before
      results = [step(w, lr)[0].item() for lr in (0.5, 0.25)]
      assert results == [0.5, 0.75] and len(traces) == 1, f"traced for the rates {traces}"

      # after
      results = [step(w, jnp.asarray(lr))[0].item() for lr in (0.5, 0.25)]
      assert results == [0.5, 0.75] and len(traces) == 1, f"traced for the rates {traces}"
tags: [jit, optimizers, schedules]
backgroundTag: slow-or-recompiling
