id: large-floats-lose-small-differences
repo: jax-ml/jax
slug: large-floats-lose-small-differences
writtenBy: model
title: Large numbers that are close together become equal
symptoms:
  - Unix timestamps are rounded to multiples of 128
  - time differences come out as zero
  - dates or Julian days lose their fraction
  - GPS or UTM coordinates snap to a grid
  - float counter stops at 16777216
  - simulation clock stops advancing or drifts
  - adding a small step to a big value does nothing
  - distinct values turn into duplicates in jnp.array
  - ids change after a cast to float
  - time series has steps instead of a smooth axis
documentation: >-
  Float32, JAX's default, keeps about seven digits, so the gap between neighbouring values grows with their size. It
  is 1 from 8,388,608 on, and 128 at the size of a Unix timestamp.
diagnostic:
  text: >-
    Run this on the values before they enter JAX, as a float64 NumPy array. For a running total, use its final value
    and the one before. The differences that matter to you must be far larger than the spacing.
  setup: |
    import numpy as np

    x = 1_700_000_000.0 + np.array([0.0, 5.0, 10.0])
  code: |
    print("float32 spacing at this size:", np.spacing(np.float32(np.abs(x).max())))
    print("smallest real difference:", np.diff(np.unique(x)).min())
    print("distinct values:", np.unique(x).size, "->", np.unique(x.astype("float32")).size)
solutions:
  - cause: >-
      The values share a large offset, as timestamps and map coordinates do, which uses up the digits.
    sign: >-
      There are fewer distinct values in float32.
    fix: >-
      Subtract a reference value in NumPy, before the conversion: `jnp.asarray(x - x[0])`. Use the same reference
      for all data. If the span itself needs more than seven digits, turn on `jax_enable_x64` and work in float64.
    example: |
      import jax.numpy as jnp
      import numpy as np

      times = 1_700_000_000.0 + np.array([0.0, 5.0, 10.0])

      # before
      elapsed = jnp.asarray(times) - times[0]
      assert elapsed.tolist() == [0, 5, 10], f"the elapsed seconds are {elapsed}"

      # after
      elapsed = jnp.asarray(times - times[0])
      assert elapsed.tolist() == [0, 5, 10], f"the elapsed seconds are {elapsed}"
  - cause: >-
      A clock or a total grows by many small additions, and each one is rounded to the spacing of the total.
    sign: >-
      The step is not far above the spacing, and the total drifts or stops.
    fix: >-
      Count the steps in an integer, and compute the time as `start + i * dt`. The result is then rounded only once
      or twice, so the error does not build up. Terms that vary need a float64 total, or sums over short blocks.
    example: |
      import jax

      steps, dt = 1_000_000, 0.01

      # before
      t = jax.lax.fori_loop(0, steps, lambda _, t: t + dt, 0.0)
      assert abs(t - 10_000) < 0.01, f"the time is {t:.1f}, not 10000"

      # after
      t = jax.lax.fori_loop(0, steps, lambda _, i: i + 1, 0) * dt
      assert abs(t - 10_000) < 0.01, f"the time is {t:.1f}, not 10000"
  - cause: >-
      Integer ids are joined to an array of floats, which holds every integer only up to 16,777,216.
    sign: >-
      The values are whole numbers, and the spacing is 2 or more.
    fix: >-
      Keep the ids in an integer array of their own, for example in a dict beside the features. `jax.jit` and
      `jax.vmap` take such a dict as it is.
    example: |
      import jax.numpy as jnp

      ids, prices = jnp.array([20_000_000, 20_000_001]), jnp.array([1.5, 2.5])

      # before
      batch = jnp.stack([ids, prices], axis=1)
      found = batch[:, 0].astype(int)
      assert (found == ids).all(), f"the ids are {found}"

      # after
      batch = {"id": ids, "price": prices}
      found = batch["id"]
      assert (found == ids).all(), f"the ids are {found}"
tags: [numerics, dtypes]
backgroundTag: wrong-numbers
