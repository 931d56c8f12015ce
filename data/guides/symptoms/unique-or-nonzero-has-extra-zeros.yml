id: unique-or-nonzero-has-extra-zeros
repo: jax-ml/jax
slug: unique-or-nonzero-has-extra-zeros
writtenBy: model
title: jnp.unique or jnp.nonzero returns extra zeros or repeated values
symptoms:
  - nonzero with size has trailing zeros
  - jnp.where or argwhere returns index 0 although it is False
  - unique returns duplicates
  - smallest value is repeated at the end
  - first element is counted several times under jit
  - some matches are missing when I pass size
  - fill_value -1 selects the last element
  - fixed-size output is padded with bogus indices
  - flatnonzero has spurious entries
  - list of distinct values is truncated
  - neighbour list points to particle 0 many times
documentation: >-
  With `size=`, functions such as `jnp.nonzero` and `jnp.unique` always return exactly that many entries, because
  `jax.jit` needs fixed shapes. A short result is padded, with index 0 by `nonzero`, `where` and `argwhere`, and with
  the smallest value by `unique`. A long one is cut off.
diagnostic:
  text: >-
    Run this outside `jax.jit`, on your mask and the `size` that you pass. For `jnp.unique`, count with
    `jnp.unique(x).size` instead. Padding and dropped entries call for different cures.
  setup: |
    import jax.numpy as jnp

    mask = jnp.array([False, True, False, True])
    size = 4
  code: |
    found = int(jnp.count_nonzero(mask))
    print("real entries:", min(found, size))
    print("padding:", max(size - found, 0), "dropped:", max(found - size, 0))
solutions:
  - cause: >-
      The padding of `jnp.nonzero` is used as real indices, so element 0 is read or written again and again.
    sign: >-
      There is padding, and the indices end in zeros, or in -1 if that is the `fill_value`.
    fix: >-
      Pad with an index that is out of bounds, `fill_value=len(x)`, and read with `x.at[i].get(mode="fill",
      fill_value=0)`. Updates skip such an index, whereas -1 would address the last element. For a plain reduction,
      `x.sum(where=mask)` needs no indices at all.
    example: |
      import jax.numpy as jnp

      x = jnp.array([100, 1, 200, 2])
      mask = x < 10

      # before
      (i,) = jnp.nonzero(mask, size=4)
      total = x[i].sum()
      assert total == 3, f"the small values sum to {total}, not 3"

      # after
      (i,) = jnp.nonzero(mask, size=4, fill_value=len(x))
      total = x.at[i].get(mode="fill", fill_value=0).sum()
      assert total == 3, f"the small values sum to {total}, not 3"
  - cause: >-
      The padding of `jnp.unique` is taken for real values.
    sign: >-
      There is padding, and the smallest value appears again after the largest.
    fix: >-
      Pass `return_counts=True` and use `counts > 0` as a mask, since padding has a count of 0. `fill_value` makes the
      padding easier to see, but it must still be masked.
    example: |
      import jax.numpy as jnp

      x = jnp.array([5, 3, 3, 5])

      # before
      values = jnp.unique(x, size=4)
      mean = values.mean()
      assert mean == 4, f"the mean of the distinct values is {mean}, not 4"

      # after
      values, counts = jnp.unique(x, size=4, return_counts=True)
      mean = values.mean(where=counts > 0)
      assert mean == 4, f"the mean of the distinct values is {mean}, not 4"
  - cause: >-
      `size` is smaller than the number of matches, so the later ones are left out.
    sign: >-
      The count of dropped entries is above 0.
    fix: >-
      Set `size` to a true upper bound, such as `mask.size`, and mask the padding that this brings. If that is too
      large, return `mask.sum() > size` from the jitted function and run it again with more room when it is true.
    example: |
      import jax.numpy as jnp

      mask = jnp.array([True, False, True, True, False])

      # before
      (i,) = jnp.nonzero(mask, size=2, fill_value=len(mask))
      marked = jnp.zeros_like(mask).at[i].set(True, mode="drop")
      assert (marked == mask).all(), f"only {marked.sum()} of 3 matches were found"

      # after
      (i,) = jnp.nonzero(mask, size=mask.size, fill_value=len(mask))
      marked = jnp.zeros_like(mask).at[i].set(True, mode="drop")
      assert (marked == mask).all(), f"only {marked.sum()} of 3 matches were found"
tags: [indexing, jit]
backgroundTag: wrong-numbers
