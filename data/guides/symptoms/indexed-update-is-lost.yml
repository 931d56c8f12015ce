id: indexed-update-is-lost
repo: jax-ml/jax
slug: indexed-update-is-lost
writtenBy: model
title: An update with .at[] is lost or lands on the wrong element
symptoms:
  - x.at[i].set does nothing
  - array is unchanged after at set or at add
  - scatter drops some of the values
  - only one write survives with repeated or duplicate indices
  - replay buffer stops changing once it is full
  - segment_sum or bincount total is too small
  - last element is overwritten even with mode drop
  - histogram counts are too low
  - scatter write is ignored for an out-of-range position
  - last group is missing from the segment totals
  - padding index -1 corrupts the final slot
documentation: >-
  `x.at[i].set(v)` returns a new array and leaves `x` as it was. It skips an index that is out of bounds, and of
  several values for one index it keeps only one.
diagnostic:
  text: >-
    Run this outside `jax.jit`, on a 1-D array of indices and the array that they update. Each count that is not 0
    points to a cause below. If all are 0, check that the result is assigned.
  setup: |
    import jax.numpy as jnp

    x = jnp.zeros(4)
    indices = jnp.array([0, 1, 1, 5])
  code: |
    print("past the end:", (indices >= len(x)).sum())
    print("negative:", (indices < 0).sum())
    print("repeated:", indices.size - jnp.unique(indices).size)
solutions:
  - cause: >-
      The result of `.at[].set()` is thrown away, as if the call changed the array in place.
    sign: >-
      The call stands alone on its line, and no element changes.
    fix: >-
      Assign the result, as in `x = x.at[i].set(v)`. A function that updates its argument must return the new array.
      Other names for the old array still see the old values.
    example: |
      import jax.numpy as jnp

      x = jnp.zeros(3)

      # before
      x.at[1].set(5.0)
      assert x.tolist() == [0, 5, 0], f"x is {x}"

      # after
      x = x.at[1].set(5.0)
      assert x.tolist() == [0, 5, 0], f"x is {x}"
  - cause: >-
      The write position has run past the end of the buffer.
    sign: >-
      Some indices are past the end, and early writes work while later ones vanish.
    fix: >-
      Wrap the position with `step % len(buffer)` for a ring buffer, or allocate room for every write. Wrapping
      overwrites the oldest entries. `mode="clip"` only piles the writes onto the last slot.
    example: |
      import jax.numpy as jnp

      buffer = jnp.zeros(3, int)

      # before
      for step in range(5):
          buffer = buffer.at[step].set(step)
      assert sorted(buffer.tolist()) == [2, 3, 4], f"the buffer holds {buffer}, not the last three steps"

      # after
      for step in range(5):
          buffer = buffer.at[step % len(buffer)].set(step)
      assert sorted(buffer.tolist()) == [2, 3, 4], f"the buffer holds {buffer}, not the last three steps"
  - cause: >-
      An index occurs more than once in a `set` that is meant to accumulate.
    sign: >-
      The count of repeated indices is above 0.
    fix: >-
      Use `.at[indices].add(values)`, which applies every update. `.max()` and `.min()` also combine repeats. Which
      value `set` keeps depends on the implementation, so remove the repeats first if one particular value must win.
    example: |
      import jax.numpy as jnp

      counts = jnp.zeros(3, int)
      seen = jnp.array([0, 2, 2, 2])

      # before
      counts = counts.at[seen].set(counts[seen] + 1)
      assert counts.tolist() == [1, 0, 3], f"the counts are {counts}"

      # after
      counts = counts.at[seen].add(1)
      assert counts.tolist() == [1, 0, 3], f"the counts are {counts}"
  - cause: >-
      Padding has the index -1, which writes to the last element even with `mode="drop"`.
    sign: >-
      Some indices are negative, and only the last element is wrong.
    fix: >-
      Pass `wrap_negative_indices=False` together with `mode="drop"`. That argument needs JAX 0.7.0 or later. Padding
      with the index `len(x)` has the same effect.
    example: |
      import jax.numpy as jnp

      indices = jnp.array([0, 1, -1, -1])

      # before
      counts = jnp.zeros(3, int).at[indices].add(1, mode="drop")
      assert counts.tolist() == [1, 1, 0], f"the counts are {counts}"

      # after
      counts = jnp.zeros(3, int).at[indices].add(1, mode="drop", wrap_negative_indices=False)
      assert counts.tolist() == [1, 1, 0], f"the counts are {counts}"
  - cause: >-
      `num_segments` of `segment_sum`, or `length` of `jnp.bincount`, is not above the largest id.
    sign: >-
      Some ids are past the end of the output, and it sums to less than the input.
    fix: >-
      Set `num_segments` or `length` to the largest possible id plus 1. Under `jax.jit` it must be a Python integer,
      so take it from the data set and not from the batch.
    example: |
      import jax
      import jax.numpy as jnp

      values = jnp.array([1, 2, 3, 4])
      groups = jnp.array([0, 1, 2, 2])

      # before
      totals = jax.ops.segment_sum(values, groups, num_segments=int(groups.max()))
      assert totals.tolist() == [1, 2, 7], f"the totals are {totals}"

      # after
      totals = jax.ops.segment_sum(values, groups, num_segments=int(groups.max()) + 1)
      assert totals.tolist() == [1, 2, 7], f"the totals are {totals}"
references:
  - https://github.com/jax-ml/jax/issues/17387
  - https://github.com/jax-ml/jax/issues/21708
tags: [indexing]
backgroundTag: wrong-numbers
