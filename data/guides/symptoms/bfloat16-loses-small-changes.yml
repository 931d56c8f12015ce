id: bfloat16-loses-small-changes
repo: jax-ml/jax
slug: bfloat16-loses-small-changes
writtenBy: model
title: Small changes disappear in bfloat16
symptoms:
  - bf16 weights do not update with a small learning rate
  - sum or counter gets stuck at 256
  - mixed precision trains worse than float32
  - EMA of the parameters never moves
  - gradient accumulation is too small in half precision
  - neighbouring positions get the same rotary embedding
  - adding a small number has no effect
  - LayerNorm scale stays at exactly 1.0
  - params stall in low precision although the grads are nonzero
  - running total or token count saturates
  - RoPE breaks at long context in bf16
documentation: >-
  bfloat16 keeps 8 significant bits, so a change below roughly 0.2 to 0.4% of a value is rounded away. It cannot even
  hold 257. It suits activations and matrix products, but not values that build up in small steps.
diagnostic:
  text: >-
    Run this on the value that does not move and on one step's change to it. It prints the share of nonzero changes
    that are lost when the sum is stored. Try the parameters first, then running totals and averages.
  setup: |
    import jax.numpy as jnp

    value = jnp.array([0.001, 0.5, 1.0, 2.0], jnp.bfloat16)
    change = jnp.full(4, 1e-4)
  code: |
    stored = (value + change).astype(value.dtype)
    lost = (stored == value) & (change != 0)
    print(value.dtype, f"loses {lost.mean():.0%} of the changes")
solutions:
  - cause: >-
      The parameters themselves are stored in bfloat16, and `optax.apply_updates` rounds each step back to that type.
    sign: >-
      Updates are lost on the larger weights, such as normalization scales near 1.
    fix: >-
      Keep the parameters in float32 and cast them to bfloat16 inside the loss. In Flax that is `dtype=jnp.bfloat16`
      with `param_dtype` left at float32. The parameters and the optimizer's state take twice the memory.
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      def train(w):
          optimizer = optax.sgd(1e-3)
          state = optimizer.init(w)
          gradient = jax.jit(jax.grad(lambda w: w.astype(jnp.bfloat16).sum()))
          for _ in range(100):
              updates, state = optimizer.update(gradient(w), state)
              w = optax.apply_updates(w, updates)
          return w.item()

      # before
      w = train(jnp.ones(1, jnp.bfloat16))
      assert abs(w - 0.9) < 1e-3, f"the weight is {w}, not 0.9"

      # after
      w = train(jnp.ones(1, jnp.float32))
      assert abs(w - 0.9) < 1e-3, f"the weight is {w}, not 0.9"
  - cause: >-
      A running total, such as a summed loss, a count or accumulated gradients, has the dtype of its bfloat16 terms.
    sign: >-
      The total stops growing at a few hundred times the size of one term.
    fix: >-
      Start the accumulator as `jnp.zeros(shape, jnp.float32)`, or as an integer for a count. Cast the input of
      `segment_sum` to float32 too, and the target of `.at[].add`. A single `jnp.sum` rounds only its result.
    example: |
      import jax
      import jax.numpy as jnp

      losses = jnp.ones(1000, jnp.bfloat16)

      def add(total, loss):
          return total + loss, None

      # before
      total, _ = jax.lax.scan(add, jnp.zeros_like(losses[0]), losses)
      assert total == 1000, f"the total is {total}, not 1000"

      # after
      total, _ = jax.lax.scan(add, jnp.zeros((), jnp.float32), losses)
      assert total == 1000, f"the total is {total}, not 1000"
  - cause: >-
      An exponential moving average is kept in bfloat16, where a decay of 0.999 rounds to 1.
    sign: >-
      The average stays at its first value, or stalls far from the values that it follows.
    fix: >-
      Hold the average in float32, and cast each new value with `astype(jnp.float32)` before mixing it in. Cast a copy
      back to bfloat16 for evaluation.
    example: |
      import jax
      import jax.numpy as jnp
      import optax

      weight = jnp.array(2.0, jnp.bfloat16)

      def follow(weight):
          step = lambda _, average: optax.incremental_update(weight, average, 0.001)
          return float(jax.lax.fori_loop(0, 1000, step, jnp.ones_like(weight)))

      # before
      average = follow(weight)
      assert abs(average - (2 - 0.999**1000)) < 1e-3, f"the average is {average:.3f}, not 1.632"

      # after
      average = follow(weight.astype(jnp.float32))
      assert abs(average - (2 - 0.999**1000)) < 1e-3, f"the average is {average:.3f}, not 1.632"
  - cause: >-
      Integer positions or time steps are multiplied by a bfloat16 array, which turns them into bfloat16.
    sign: >-
      Beyond position 256, neighbouring positions give the same angle.
    fix: >-
      Compute the frequencies and the angles in `jnp.float32`, and cast only the sines and cosines. The output keeps
      its dtype and size.
    example: |
      import jax.numpy as jnp
      import numpy as np

      positions = jnp.arange(1000, 1004)
      expected = np.sin(np.arange(1000, 1004) * 0.5)

      # before
      waves = jnp.sin(positions * jnp.array(0.5, jnp.bfloat16)).astype(jnp.bfloat16)
      assert np.allclose(waves.astype("float32"), expected, atol=0.01), f"the sines are {waves}, not {expected.round(2)}"

      # after
      waves = jnp.sin(positions * jnp.array(0.5, jnp.float32)).astype(jnp.bfloat16)
      assert np.allclose(waves.astype("float32"), expected, atol=0.01), f"the sines are {waves}, not {expected.round(2)}"
references:
  - https://github.com/google-deepmind/optax/issues/1552
  - https://github.com/google-deepmind/optax/issues/1444
tags: [dtypes, numerics, training]
backgroundTag: wrong-numbers
