id: nnx-parameters-do-not-change
repo: google/flax
slug: nnx-parameters-do-not-change
writtenBy: model
title: The parameters of an NNX model do not change in training
symptoms:
  - nnx optimizer.update does not update the weights
  - loss is exactly the same on every step with flax.nnx
  - NNX model trains without jit but not with jax.jit
  - optimizer.step stays at 0
  - model is untrained after a split and merge training loop
  - one layer or array is missing from nnx.grad
  - changes made inside a jitted function are lost on the module
  - Flax NNX network does not learn
  - weights are the same before and after train_step
  - nnx grads are all zero
  - plain jnp array attribute is never trained
documentation: >-
  NNX updates a model in place, but `jax.jit` and the other JAX transforms work on a copy and discard what is
  done to it. The `nnx` transforms write the changes back to the objects that you passed in.
diagnostic:
  text: >-
    Run this around one training step. If the optimizer's step stays the same, the whole update went to a
    copy. If it advances, look for a weight that is missing from the list or does not move.
  setup: |
    import jax
    import jax.numpy as jnp
    import optax
    from flax import nnx

    x, y = jnp.ones((4, 1)), jnp.full((4, 1), 3.0)
    model = nnx.Linear(1, 1, rngs=nnx.Rngs(0))
    optimizer = nnx.Optimizer(model, optax.sgd(0.25), wrt=nnx.Param)

    def step(model, optimizer):
        grads = nnx.grad(lambda model: jnp.mean((model(x) - y) ** 2))(model)
        optimizer.update(model, grads)

    train_step = jax.jit(step)
  code: |
    old = jax.tree.map(jnp.copy, nnx.state(model, nnx.Param))
    count = int(optimizer.step[...])
    train_step(model, optimizer)
    print("optimizer step", count, "->", int(optimizer.step[...]))
    for (path, a), (_, b) in zip(nnx.to_flat_state(old), nnx.to_flat_state(nnx.state(model, nnx.Param))):
        print(path, "moved by", float(jnp.abs(b[...] - a[...]).max()))
solutions:
  - cause: >-
      The training step is wrapped in `jax.jit` and does not return the model.
    sign: >-
      The optimizer's step does not advance, and training works without the decorator.
    fix: >-
      Use `nnx.jit` in place of `jax.jit`. It adds some Python time to each call. To keep `jax.jit`, return
      the model and the optimizer and assign both.
    example: |
      import jax
      import jax.numpy as jnp
      import optax
      from flax import nnx

      x, y = jnp.ones((4, 1)), jnp.full((4, 1), 3.0)
      model = nnx.Linear(1, 1, rngs=nnx.Rngs(0))
      optimizer = nnx.Optimizer(model, optax.sgd(0.25), wrt=nnx.Param)

      def step(model, optimizer):
          grads = nnx.grad(lambda model: jnp.mean((model(x) - y) ** 2))(model)
          optimizer.update(model, grads)

      # before
      jax.jit(step)(model, optimizer)
      assert jnp.allclose(model(x), y), f"the model predicts {model(x)[0, 0]:.2f}, not 3"

      # after
      nnx.jit(step)(model, optimizer)
      assert jnp.allclose(model(x), y), f"the model predicts {model(x)[0, 0]:.2f}, not 3"
  - cause: >-
      The loop trains the state from `nnx.split`, and the result never goes back into the model.
    sign: >-
      The training loss falls, but the original `model` predicts as it did at the start.
    fix: >-
      Call `nnx.update((model, optimizer), state)` after the loop, and before each evaluation or checkpoint
      that reads those objects. `nnx.merge(graphdef, state)` gives you new objects with the trained values
      instead.
    example: |
      import jax
      import jax.numpy as jnp
      import optax
      from flax import nnx

      x, y = jnp.ones((4, 1)), jnp.full((4, 1), 3.0)
      model = nnx.Linear(1, 1, rngs=nnx.Rngs(0))
      optimizer = nnx.Optimizer(model, optax.sgd(0.25), wrt=nnx.Param)

      def step(model, optimizer):
          grads = nnx.grad(lambda model: jnp.mean((model(x) - y) ** 2))(model)
          optimizer.update(model, grads)

      graphdef, state = nnx.split((model, optimizer))

      @jax.jit
      def train_step(state):
          objects = nnx.merge(graphdef, state)
          step(*objects)
          return nnx.state(objects)

      # before
      state = train_step(state)
      assert jnp.allclose(model(x), y), f"the model predicts {model(x)[0, 0]:.2f}, not 3"

      # after
      state = train_step(state)
      nnx.update((model, optimizer), state)
      assert jnp.allclose(model(x), y), f"the model predicts {model(x)[0, 0]:.2f}, not 3"
  - cause: >-
      A weight is stored as a plain array and not as an `nnx.Param`.
    sign: >-
      The other weights move, and this one is not in the list.
    fix: >-
      Wrap it: `self.shift = nnx.Param(...)`. By default `nnx.grad` differentiates only `nnx.Param` variables.
      Create the optimizer after this change, so that it has state for the new parameter.
    example: |
      import jax.numpy as jnp
      import optax
      from flax import nnx

      class Affine(nnx.Module):
          def __init__(self, shift):
              self.scale = nnx.Param(jnp.ones(()))
              self.shift = shift

          def __call__(self, x):
              return self.scale * x + self.shift

      def train(model):
          x = jnp.array([-1.0, 1.0])
          optimizer = nnx.Optimizer(model, optax.sgd(0.5), wrt=nnx.Param)
          optimizer.update(model, nnx.grad(lambda m: jnp.mean((m(x) - (2 * x + 3)) ** 2))(model))
          return model

      # before
      model = train(Affine(shift=jnp.zeros(())))
      assert model(0.0) == 3, f"the shift is {model(0.0)}, not 3"

      # after
      model = train(Affine(shift=nnx.Param(jnp.zeros(()))))
      assert model(0.0) == 3, f"the shift is {model(0.0)}, not 3"
  - cause: >-
      The loss function calls the outer model and not the one that it receives.
    sign: >-
      The optimizer's step advances, but every gradient is 0.
    fix: >-
      Use the loss function's own argument for the forward pass. `nnx.grad` differentiates with respect to
      that argument, and a model from the enclosing scope counts as a constant.
    example: |
      import jax.numpy as jnp
      import optax
      from flax import nnx

      x, y = jnp.ones((4, 1)), jnp.full((4, 1), 3.0)
      model = nnx.Linear(1, 1, rngs=nnx.Rngs(0))
      optimizer = nnx.Optimizer(model, optax.sgd(0.25), wrt=nnx.Param)

      # before
      optimizer.update(model, nnx.grad(lambda m: jnp.mean((model(x) - y) ** 2))(model))
      assert jnp.allclose(model(x), y), f"the model predicts {model(x)[0, 0]:.2f}, not 3"

      # after
      optimizer.update(model, nnx.grad(lambda m: jnp.mean((m(x) - y) ** 2))(model))
      assert jnp.allclose(model(x), y), f"the model predicts {model(x)[0, 0]:.2f}, not 3"
tags: [nnx, training, jit]
backgroundTag: state-not-updated
