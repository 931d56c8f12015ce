id: samples-have-the-wrong-distribution
repo: jax-ml/jax
slug: samples-have-the-wrong-distribution
writtenBy: model
title: Random samples do not follow the distribution that I asked for
symptoms:
  - categorical samples look almost uniform
  - tokens or actions with zero probability are sampled
  - policy acts randomly although its probabilities are sharp
  - histogram does not match the probabilities
  - randint never returns the upper bound
  - last class or action is never drawn
  - noise has the wrong standard deviation
  - truncated_normal is too narrow
  - gamma or exponential samples have the wrong mean
  - sampled text is random but greedy decoding works
documentation: >-
  The samplers in `jax.random` accept any array of the right shape, whatever its numbers mean. `categorical` takes
  logits, `randint` leaves out its upper bound, and most continuous samplers draw a standard form that you must
  scale yourself.
diagnostic:
  text: >-
    Draw many samples with your own call in `draw`, and compare these figures with what you expect. For a continuous
    distribution, ignore the frequencies.
  setup: |
    import jax
    import jax.numpy as jnp

    def draw(key):
        return jax.random.categorical(key, jnp.array([0.9, 0.1, 0.0]))
  code: |
    x = jax.vmap(draw)(jax.random.split(jax.random.key(0), 10_000)).ravel()
    print(f"mean {x.mean():.2f}, standard deviation {x.std():.2f}, from {x.min()} to {x.max()}")
    values, counts = jnp.unique(x, return_counts=True)
    print("frequencies", {v: round(c / x.size, 2) for v, c in zip(values[:5].tolist(), counts.tolist())})
solutions:
  - cause: >-
      `jax.random.categorical` is given probabilities, and applies softmax to them as if they were logits.
    sign: >-
      The frequencies are too even, and classes with a probability of 0 occur.
    fix: >-
      Pass the logits from before the softmax, or `jnp.log(probabilities)`. To rule a class out, give it a logit of
      `-jnp.inf`, not 0. `jax.random.choice` takes probabilities, as `p`.
    example: |
      import jax
      import jax.numpy as jnp

      key, p = jax.random.key(0), jnp.array([0.9, 0.1, 0.0])

      # before
      shares = jnp.bincount(jax.random.categorical(key, p, shape=(4000,)), length=3) / 4000
      assert jnp.allclose(shares, p, atol=0.02), f"the frequencies are {shares}"

      # after
      shares = jnp.bincount(jax.random.categorical(key, jnp.log(p), shape=(4000,)), length=3) / 4000
      assert jnp.allclose(shares, p, atol=0.02), f"the frequencies are {shares}"
  - cause: >-
      `jax.random.randint` is given the largest wanted value as `maxval`, as for Python's `random.randint`.
    sign: >-
      The largest sample is 1 below the bound.
    fix: >-
      Pass the largest value plus 1 as `maxval`. For an index into `n` items, that is `n`.
    example: |
      import jax

      key = jax.random.key(0)

      # before
      faces = set(jax.random.randint(key, (600,), 1, 6).tolist())
      assert faces == {1, 2, 3, 4, 5, 6}, f"the die shows {sorted(faces)}"

      # after
      faces = set(jax.random.randint(key, (600,), 1, 7).tolist())
      assert faces == {1, 2, 3, 4, 5, 6}, f"the die shows {sorted(faces)}"
  - cause: >-
      A standard draw is scaled by the wrong parameter: by the variance for `normal`, or by the rate for
      `exponential` and `gamma`.
    sign: >-
      The histogram has the right shape, but its spread is off by a constant factor.
    fix: >-
      Multiply a normal draw by the standard deviation, `jnp.sqrt(variance)`, and divide an exponential or gamma
      draw by the rate. A Brownian increment over `dt` is scaled by `jnp.sqrt(dt)`.
    example: |
      import jax
      import jax.numpy as jnp

      key, variance = jax.random.key(0), 0.04

      # before
      x = variance * jax.random.normal(key, (4000,))
      assert abs(x.var() - variance) < 0.004, f"the variance is {x.var():.4f}, not 0.04"

      # after
      x = jnp.sqrt(variance) * jax.random.normal(key, (4000,))
      assert abs(x.var() - variance) < 0.004, f"the variance is {x.var():.4f}, not 0.04"
  - cause: >-
      The bounds of `jax.random.truncated_normal` are given in the units of the data, but they apply to a standard
      normal.
    sign: >-
      After scaling, the smallest and largest samples are not at your bounds.
    fix: >-
      Convert each bound with `(bound - mean) / std`, and return `mean + std * draw`. Truncation leaves the spread
      of the result below `std`.
    example: |
      import jax

      key, mean, std = jax.random.key(0), 1.0, 2.0
      low, high = 0.0, 3.0

      # before
      x = mean + std * jax.random.truncated_normal(key, low, high, (4000,))
      assert low <= x.min() < 0.1 and 2.9 < x.max() <= high, f"the samples span {x.min():.1f} to {x.max():.1f}, not 0 to 3"

      # after
      x = mean + std * jax.random.truncated_normal(key, (low - mean) / std, (high - mean) / std, (4000,))
      assert low <= x.min() < 0.1 and 2.9 < x.max() <= high, f"the samples span {x.min():.1f} to {x.max():.1f}, not 0 to 3"
tags: [random]
backgroundTag: wrong-numbers
