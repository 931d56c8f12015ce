id: index-past-the-end-gives-a-value
repo: jax-ml/jax
slug: index-past-the-end-gives-a-value
writtenBy: model
title: An index past the end gives a value instead of an IndexError
symptoms:
  - out of bounds indexing does not raise
  - array lookup keeps returning the last element
  - no IndexError for an index that is too large
  - different token ids get the same embedding row
  - jnp.take returns -2147483648
  - index out of range is silently clamped or clipped
  - reading beyond the array length works without complaint
  - off-by-one index goes unnoticed
  - gather repeats the last row
  - -1 padding picks the final entry
  - neighbour lookup is wrong at the boundary
documentation: >-
  JAX does not check bounds when it reads an array, so `x[i]` with too large an `i` returns the last element.
  `jnp.take` fills instead, with NaN for floats and the most negative value for signed integers. Negative indices
  count from the end, as in NumPy.
diagnostic:
  text: >-
    Run this outside `jax.jit`, on the array and the indices that you look up. The valid range is 0 to the length
    minus 1. To search a whole function for an index that is too large, put it in place of the `lambda`.
  setup: |
    import jax.numpy as jnp

    table = jnp.array([10, 20, 30])
    ids = jnp.array([0, 2, 4])
  code: |
    from jax.experimental import checkify

    print("length", len(table), "smallest index", ids.min(), "largest index", ids.max())
    error, _ = checkify.checkify(lambda: table[ids], errors=checkify.index_checks)()
    print(error.get())
solutions:
  - cause: >-
      The table has fewer rows than there are ids, often because special tokens were left out of the count.
    sign: >-
      The largest index is the length or more, and the high ids all give the last row.
    fix: >-
      Give the table at least `ids.max() + 1` rows. That changes the shape of the parameter, so old checkpoints need
      the new rows added. Clipping the ids would keep the wrong rows.
    example: |
      import jax
      import jax.numpy as jnp

      words, special = ["cat", "dog", "eel"], ["<start>", "<end>"]
      ids = jnp.arange(len(words + special))

      # before
      table = jax.random.normal(jax.random.key(0), (len(words), 4))
      rows = jnp.unique(table[ids], axis=0)
      assert len(rows) == 5, f"5 tokens share {len(rows)} embeddings"

      # after
      table = jax.random.normal(jax.random.key(0), (len(words + special), 4))
      rows = jnp.unique(table[ids], axis=0)
      assert len(rows) == 5, f"5 tokens share {len(rows)} embeddings"
  - cause: >-
      The labels are numbered from 1, so each reads its neighbour's entry and the highest is clamped.
    sign: >-
      The smallest index is 1 and the largest equals the length.
    fix: >-
      Subtract 1 from the labels once, when you load them. Add it back when you report a prediction.
    example: |
      import jax.numpy as jnp

      class_weights = jnp.array([10, 20, 30])
      labels = jnp.array([1, 2, 3])

      # before
      weights = class_weights[labels]
      assert weights.tolist() == [10, 20, 30], f"the weights are {weights}"

      # after
      weights = class_weights[labels - 1]
      assert weights.tolist() == [10, 20, 30], f"the weights are {weights}"
  - cause: >-
      The index -1 marks a missing entry, but it is a valid index of the last element.
    sign: >-
      The smallest index is -1, and `checkify` reports nothing.
    fix: >-
      Read with `x.at[ids].get(mode="fill", fill_value=0, wrap_negative_indices=False)`. Choose a fill value that is
      neutral in the next step. Before JAX 0.7.0, use `jnp.where(ids >= 0, x[ids], 0)`.
    example: |
      import jax.numpy as jnp

      prices = jnp.array([10, 20, 30])
      basket = jnp.array([0, 1, -1, -1])

      # before
      total = prices[basket].sum()
      assert total == 30, f"the total is {total}, not 30"

      # after
      total = prices.at[basket].get(mode="fill", fill_value=0, wrap_negative_indices=False).sum()
      assert total == 30, f"the total is {total}, not 30"
  - cause: >-
      A lookup of the next element, `i + 1`, steps over the edge of a periodic grid.
    sign: >-
      Only the last result is wrong, and with `jnp.take` it is NaN or -2147483648.
    fix: >-
      Wrap the index with `(i + 1) % len(x)`, or pass `mode="wrap"` to `jnp.take`. `jnp.roll(x, -1)` does the same for
      a whole array. If the grid is not periodic, leave out the last position.
    example: |
      import jax.numpy as jnp

      ring = jnp.array([10, 20, 30])
      i = jnp.arange(3)

      # before
      following = ring[i + 1]
      assert following.tolist() == [20, 30, 10], f"the next elements are {following}"

      # after
      following = ring[(i + 1) % len(ring)]
      assert following.tolist() == [20, 30, 10], f"the next elements are {following}"
references:
  - https://github.com/jax-ml/jax/issues/4383
  - https://github.com/jax-ml/jax/issues/3774
  - https://github.com/jax-ml/jax/issues/14193
tags: [indexing]
backgroundTag: wrong-numbers
