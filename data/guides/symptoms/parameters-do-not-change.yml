id: parameters-do-not-change
repo: jax-ml/jax
slug: parameters-do-not-change
writtenBy: model
title: The parameters stay the same after every training step
symptoms:
  - weights are not updating with Optax
  - loss is exactly constant from epoch to epoch
  - TrainState.apply_gradients has no effect and state.step stays 0
  - optax updates are all zeros although the gradients are not
  - Equinox model does not change after apply_updates
  - a float field of an eqx.Module is never trained
  - params are identical before and after training
  - gradient step does nothing
  - network is frozen although the loop runs
  - tiny updates vanish on bf16 weights
  - warmup from zero never moves the model
documentation: >-
  Optax, Linen and Equinox never change parameters in place: each step returns new parameters and a new
  optimizer state, and the loop must keep both. When it does, the update itself can still be zero, or too
  small for the dtype.
diagnostic:
  text: >-
    Run this with your parameters, gradients, optimizer and its state, some steps into training. The first of
    the three sizes that is 0 shows where the step is lost. If none is 0, the loop drops the result.
  setup: |
    import jax
    import jax.numpy as jnp
    import optax

    params = {"w": jnp.ones(2)}
    grads = {"w": jnp.ones(2)}
    tx = optax.sgd(optax.linear_schedule(0.0, 0.1, 10))
    opt_state = tx.init(params)
  code: |
    updates, _ = tx.update(grads, opt_state, params)
    change = jax.tree.map(jnp.subtract, optax.apply_updates(params, updates), params)
    for name, tree in [("gradient", grads), ("update", updates), ("change", change)]:
        print(name, f"{float(optax.tree.norm(tree)):.3g}")
    print("counts", [int(n) for _, n in optax.tree.get_all_with_path(opt_state, "count")])
solutions:
  - cause: >-
      The result of `apply_gradients`, `apply_updates` or the training step is not assigned.
    sign: >-
      The gradient, the update and the change are all above 0.
    fix: >-
      Keep what the call returns: `state = state.apply_gradients(grads=grads)`, `params =
      optax.apply_updates(params, updates)` or `model = eqx.apply_updates(model, updates)`. Return it from the
      step, and from any function around the step, too.
    example: |
      import jax
      import jax.numpy as jnp
      import optax
      from flax.training.train_state import TrainState

      state = TrainState.create(apply_fn=None, params={"w": jnp.zeros(())}, tx=optax.sgd(0.5))
      grads = jax.grad(lambda p: (p["w"] - 3) ** 2)(state.params)

      # before
      state.apply_gradients(grads=grads)
      assert state.params["w"] == 3, f"w is {state.params['w']}, not 3"

      # after
      state = state.apply_gradients(grads=grads)
      assert state.params["w"] == 3, f"w is {state.params['w']}, not 3"
  - cause: >-
      The optimizer state is made anew or dropped on each step, so a warm-up never leaves its first rate of 0.
    sign: >-
      The update is 0 and the counts stay at 0.
    fix: >-
      Call `tx.init` once, before the loop, and carry the state with `updates, opt_state = tx.update(grads,
      opt_state, params)`. This also lets momentum and Adam's averages build up. The very first step of a
      warm-up from 0 still changes nothing.
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      tx = optax.sgd(optax.linear_schedule(0.0, 0.5, 2))
      grad = jax.grad(lambda w: (w - 3) ** 2)
      w = jnp.zeros(())

      # before
      for _ in range(5):
          opt_state = tx.init(w)
          updates, opt_state = tx.update(grad(w), opt_state, w)
          w = optax.apply_updates(w, updates)
      assert w == 3, f"w is {w}, not 3"

      # after
      opt_state = tx.init(w)
      for _ in range(5):
          updates, opt_state = tx.update(grad(w), opt_state, w)
          w = optax.apply_updates(w, updates)
      assert w == 3, f"w is {w}, not 3"
  - cause: >-
      The loss reads `state.params` or a global, and not the parameters that it is given.
    sign: >-
      The gradient is exactly 0 for every parameter.
    fix: >-
      Pass the loss function's own argument to the model: `model.apply({"params": params}, x)`. `jax.grad`
      treats every other value as a constant.
    example: |
      import flax.linen as nn
      import jax
      import jax.numpy as jnp
      import optax
      from flax.training.train_state import TrainState

      x, model = jnp.ones((4, 1)), nn.Dense(1)
      params = model.init(jax.random.key(0), x)["params"]
      state = TrainState.create(apply_fn=model.apply, params=params, tx=optax.sgd(0.25))

      def error(params):
          return jnp.mean((model.apply({"params": params}, x) - 3) ** 2)

      # before
      state = state.apply_gradients(grads=jax.grad(lambda p: error(state.params))(state.params))
      assert error(state.params) < 1e-6, f"the loss is still {error(state.params):.2f}"

      # after
      state = state.apply_gradients(grads=jax.grad(lambda p: error(p))(state.params))
      assert error(state.params) < 1e-6, f"the loss is still {error(state.params):.2f}"
  - cause: >-
      A field of an Equinox module holds a Python float, which `eqx.filter_grad` does not differentiate.
    sign: >-
      The field is `None` in the gradients.
    fix: >-
      Store it as a floating-point array, `jnp.array(1.0)`, or declare it with
      `eqx.field(converter=jnp.asarray)`. Initialize the optimizer state again afterwards.
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      class Scale(eqx.Module):
          factor: jax.Array

      def train(model):
          grads = eqx.filter_grad(lambda m: jnp.square(m.factor - 3))(model)
          return eqx.apply_updates(model, jax.tree.map(lambda g: -0.5 * g, grads))

      # before
      model = train(Scale(1.0))
      assert model.factor == 3, f"the factor is {model.factor}, not 3"

      # after
      model = train(Scale(jnp.array(1.0)))
      assert model.factor == 3, f"the factor is {model.factor}, not 3"
  - cause: >-
      The parameters are stored in bfloat16, and each update is rounded away.
    sign: >-
      The update is above 0, but the change is 0.
    fix: >-
      Keep the parameters in float32, and cast to bfloat16 only in the forward pass. In Flax that is
      `param_dtype=jnp.float32` with `dtype=jnp.bfloat16`. The parameters then take twice the memory.
    example: |
      import jax.numpy as jnp
      import optax

      def train(w):
          tx = optax.sgd(1e-3)
          opt_state = tx.init(w)
          for _ in range(100):
              updates, opt_state = tx.update(jnp.ones_like(w), opt_state)
              w = optax.apply_updates(w, updates)
          return float(w)

      # before
      w = train(jnp.ones((), jnp.bfloat16))
      assert abs(w - 0.9) < 1e-3, f"100 steps of 0.001 led from 1 to {w}"

      # after
      w = train(jnp.ones((), jnp.float32))
      assert abs(w - 0.9) < 1e-3, f"100 steps of 0.001 led from 1 to {w}"
references:
  - https://github.com/google-deepmind/optax/issues/1101
tags: [training, optimizers]
backgroundTag: state-not-updated
