id: dropout-mask-is-the-same-each-step
repo: jax-ml/jax
slug: dropout-mask-is-the-same-each-step
writtenBy: model
title: Dropout drops the same units on every step
symptoms:
  - dropout mask never changes between batches
  - Monte Carlo dropout has zero variance
  - two forward passes in training mode give identical outputs
  - dropout does not regularize and some neurons never train
  - nnx.Dropout rng count stays at 0
  - same mask for every example in the batch with vmap
  - same dropout pattern at each time step or layer of nn.scan
  - dropout noise is fixed or frozen across iterations
  - same neurons are always zeroed
  - MC dropout uncertainty is zero
  - stochastic depth drops the same layers each time
documentation: >-
  A dropout mask depends only on its key and its shape, not on the data or the step. Linen and Equinox use the
  key that you pass. NNX derives one from a counter, which must survive from call to call.
diagnostic:
  text: >-
    Call your forward pass twice on one batch, in training mode and with keys handled as in two real steps.
    Equal outputs mean that the key does not advance, or that dropout is off. Equal rows for a repeated
    example mean that the batch shares one mask.
  setup: |
    import jax
    import jax.numpy as jnp
    from flax import nnx

    model = nnx.Dropout(0.5, rngs=nnx.Rngs(0))
    forward = jax.jit(lambda model, x: model(x))
    x = jnp.ones((2, 32))
  code: |
    twins = jnp.stack([x[0], x[0]])
    first, second = forward(model, twins), forward(model, twins)
    print("two steps are equal", bool(jnp.array_equal(first, second)))
    print("two rows are equal", bool(jnp.array_equal(first[0], first[1])))
solutions:
  - cause: >-
      Every Linen `apply` gets the same `rngs={"dropout": key}`.
    sign: >-
      The steps are equal, and the key is a constant or a field that is never replaced.
    fix: >-
      Pass `jax.random.fold_in(key, step)`, with `state.step` if you use a `TrainState`. The step must be an
      argument of the jitted function, or part of one. An Equinox model needs the same for its `key`.
    example: |
      import flax.linen as nn
      import jax
      import jax.numpy as jnp

      key, x = jax.random.key(0), jnp.ones(16)
      model = nn.Dropout(0.5, deterministic=False)

      # before
      forward = jax.jit(lambda step: model.apply({}, x, rngs={"dropout": key}))
      first, second = forward(0), forward(1)
      assert not jnp.array_equal(first, second), f"both steps keep the units {jnp.flatnonzero(first)}"

      # after
      forward = jax.jit(lambda step: model.apply({}, x, rngs={"dropout": jax.random.fold_in(key, step)}))
      first, second = forward(0), forward(1)
      assert not jnp.array_equal(first, second), f"both steps keep the units {jnp.flatnonzero(first)}"
  - cause: >-
      An NNX model runs under `jax.jit` or `jax.grad`, and the new value of its counter is lost.
    sign: >-
      The steps are equal, and `nnx.state(model, nnx.RngCount)` does not change.
    fix: >-
      Switch the step to `nnx.jit` and `nnx.grad`. If you use `nnx.split` and `nnx.merge`, return the
      `nnx.RngState` variables from each step and feed them to the next.
    example: |
      import jax
      import jax.numpy as jnp
      from flax import nnx

      model, x = nnx.Dropout(0.5, rngs=nnx.Rngs(0)), jnp.ones(16)

      # before
      forward = jax.jit(lambda model, x: model(x))
      first, second = forward(model, x), forward(model, x)
      assert not jnp.array_equal(first, second), f"both steps keep the units {jnp.flatnonzero(first)}"

      # after
      forward = nnx.jit(lambda model, x: model(x))
      first, second = forward(model, x), forward(model, x)
      assert not jnp.array_equal(first, second), f"both steps keep the units {jnp.flatnonzero(first)}"
  - cause: >-
      An Equinox model is mapped over the batch with one key for all the examples.
    sign: >-
      The steps differ, but the rows are equal.
    fix: >-
      Split the key by the batch size and map over it too: `jax.vmap(model)(x, key=keys)`. `jax.vmap` maps
      keyword arguments along their first axis.
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      model, x, key = eqx.nn.Dropout(0.5), jnp.ones((2, 16)), jax.random.key(0)

      # before
      first, second = jax.vmap(lambda row: model(row, key=key))(x)
      assert not jnp.array_equal(first, second), f"both examples keep the units {jnp.flatnonzero(first)}"

      # after
      first, second = jax.vmap(model)(x, key=jax.random.split(key, len(x)))
      assert not jnp.array_equal(first, second), f"both examples keep the units {jnp.flatnonzero(first)}"
  - cause: >-
      `nn.scan` has `split_rngs={"dropout": False}`, so all its iterations share a key.
    sign: >-
      Training steps differ, but the time steps or layers within one call have one mask.
    fix: >-
      Set `split_rngs={"dropout": True}`. Leave it `False` only for recurrent dropout, which is meant to keep
      one mask along a sequence.
    example: |
      import flax.linen as nn
      import jax
      import jax.numpy as jnp

      class Cell(nn.Module):
          @nn.compact
          def __call__(self, carry, x):
              return carry, nn.Dropout(0.5, deterministic=False)(x)

      def run(Scanned):
          return Scanned().apply({}, 0.0, jnp.ones((2, 16)), rngs={"dropout": jax.random.key(0)})[1]

      # before
      first, second = run(nn.scan(Cell, split_rngs={"dropout": False}))
      assert not jnp.array_equal(first, second), f"both steps keep the units {jnp.flatnonzero(first)}"

      # after
      first, second = run(nn.scan(Cell, split_rngs={"dropout": True}))
      assert not jnp.array_equal(first, second), f"both steps keep the units {jnp.flatnonzero(first)}"
references:
  - https://github.com/google/flax/issues/2194
tags: [random, layers]
backgroundTag: repeated-randomness
