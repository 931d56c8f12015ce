id: array-update-has-no-effect
repo: jax-ml/jax
slug: array-update-has-no-effect
writtenBy: model
title: Updating an array has no effect
symptoms:
  - x.at[i].set(v) does nothing
  - array is still all zeros after filling it in a loop
  - .at[].add does not modify the array in place
  - += inside a function does not change the caller's array
  - in-place update works in NumPy but not in jax.numpy
  - writing to a slice or view leaves the original unchanged
  - scatter or buffer write is silently ignored
  - params stay the same after p -= lr * g in a loop
  - setting an element or a row changes nothing
  - assignment to a tensor is not kept
  - ring buffer ignores writes past its end
documentation: >-
  JAX arrays are immutable, so every update makes a new array and leaves the old one as it was. Only the name
  that you assign the result to sees the change.
diagnostic:
  text: >-
    Run this with your array, index and value. If only the result holds the value, your code loses the result.
    If the result lacks it too, look at the index and the dtype.
  setup: |
    import jax.numpy as jnp

    x, i, value = jnp.zeros(3), 1, 5.0
  code: |
    result = x.at[i].set(value)
    print("original", x)
    print("result  ", result)
    print("index", i, "shape", x.shape, "dtype", x.dtype)
solutions:
  - cause: >-
      The result of `.at[...].set(...)` or `.add(...)` is thrown away.
    sign: >-
      The update stands on a line of its own, with no assignment.
    fix: >-
      Assign it: `x = x.at[i].set(value)`. A function must also return the new array. Outside `jit` each
      update copies the array, so build a large one in a single vectorized expression where you can.
    example: |
      import jax.numpy as jnp

      squares = jnp.zeros(3)

      # before
      for i in range(3):
          squares.at[i].set(i**2)
      assert squares.tolist() == [0, 1, 4], f"the squares are {squares}"

      # after
      for i in range(3):
          squares = squares.at[i].set(i**2)
      assert squares.tolist() == [0, 1, 4], f"the squares are {squares}"
  - cause: >-
      `+=` or `-=` is applied to another name for the array, such as a loop variable or a function's
      parameter.
    sign: >-
      The same code works on NumPy arrays, where `+=` writes in place.
    fix: >-
      Store the new array where the old one is kept, for example with `params = jax.tree.map(...)`. In JAX, `p
      -= g` means `p = p - g` and rebinds only `p`.
    example: |
      import jax
      import jax.numpy as jnp

      params = [jnp.ones(2), jnp.ones(2)]
      grads = [jnp.ones(2), jnp.ones(2)]

      # before
      for p, g in zip(params, grads):
          p -= 0.5 * g
      assert params[0].tolist() == [0.5, 0.5], f"the first parameter is {params[0]}"

      # after
      params = jax.tree.map(lambda p, g: p - 0.5 * g, params, grads)
      assert params[0].tolist() == [0.5, 0.5], f"the first parameter is {params[0]}"
  - cause: >-
      The update goes to a slice, which is a separate array and not a view.
    sign: >-
      The code takes `row = x[i]` and then updates `row`.
    fix: >-
      Put the whole index in one `.at` on the full array: `x = x.at[i, j].set(value)`. Slices taken earlier
      keep their old values.
    example: |
      import jax.numpy as jnp

      grid = jnp.zeros((2, 2))

      # before
      row = grid[0]
      row = row.at[1].set(5.0)
      assert grid.tolist() == [[0, 5], [0, 0]], f"the grid is {grid.tolist()}"

      # after
      grid = grid.at[0, 1].set(5.0)
      assert grid.tolist() == [[0, 5], [0, 0]], f"the grid is {grid.tolist()}"
  - cause: >-
      The index is past the end, and JAX drops such an update without an error.
    sign: >-
      The result equals the original, and the index is at least the length of the axis.
    fix: >-
      Bring the index into range, with `i % len(x)` for a ring buffer or by allocating a longer array.
      `mode="clip"` would only overwrite the last element. `jax.experimental.checkify` with `index_checks`
      reports such indices.
    example: |
      import jax.numpy as jnp

      latest = jnp.zeros(3)

      # before
      for step in range(5):
          latest = latest.at[step].set(step)
      assert sorted(latest.tolist()) == [2, 3, 4], f"the last three steps are {latest}"

      # after
      for step in range(5):
          latest = latest.at[step % len(latest)].set(step)
      assert sorted(latest.tolist()) == [2, 3, 4], f"the last three steps are {latest}"
references:
  - https://github.com/jax-ml/jax/issues/2287
  - https://github.com/jax-ml/jax/pull/27973
tags: [indexing]
backgroundTag: state-not-updated
