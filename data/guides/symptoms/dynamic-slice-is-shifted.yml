id: dynamic-slice-is-shifted
repo: jax-ml/jax
slug: dynamic-slice-is-shifted
writtenBy: model
title: dynamic_slice returns a window that starts at the wrong place
symptoms:
  - lax.dynamic_slice is off by a few elements near the end
  - last batch repeats rows of the previous one
  - dynamic_update_slice overwrites earlier entries
  - KV cache is corrupted when it fills up
  - sliding window or patch is wrong at the border
  - dynamic_slice_in_dim ignores my start index
  - slice start is clamped to fit
  - chunked sum counts some elements twice
  - crop near the edge is moved
  - negative start wraps to the other side
  - final chunk overlaps the one before
documentation: >-
  `jax.lax.dynamic_slice` and `dynamic_update_slice` move the start so that the whole window fits in the array. The
  window is never cut short, as a NumPy slice would be. A negative start first has the length of the axis added to it.
diagnostic:
  text: >-
    Fill in the length of the sliced axis, the size of the window and the starts that your program uses. A start that
    is moved back belongs to a window that overhangs the end. A negative start jumps to the far end.
  setup: |
    import jax
    import jax.numpy as jnp

    length, size, starts = 10, 4, [-1, 0, 4, 8]
  code: |
    for start in starts:
        used = jax.lax.dynamic_slice_in_dim(jnp.arange(length), start, size)[0]
        print(f"asked for {start}, starts at {used}")
solutions:
  - cause: >-
      The length is not a multiple of the chunk size, so the last chunk moves back and overlaps the one before.
    sign: >-
      Only the last start is moved.
    fix: >-
      Pad the array to a multiple of the chunk size with `jnp.pad` before slicing. Zeros are harmless in a sum, but a
      mean or a loss needs a mask for them.
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.arange(10)

      def chunked_sum(x):
          return sum(jax.lax.dynamic_slice_in_dim(x, start, 4).sum() for start in range(0, len(x), 4))

      # before
      total = chunked_sum(x)
      assert total == 45, f"the sum is {total}, not 45"

      # after
      total = chunked_sum(jnp.pad(x, (0, -len(x) % 4)))
      assert total == 45, f"the sum is {total}, not 45"
  - cause: >-
      A window centred near the left edge has a negative start, which counts from the right edge.
    sign: >-
      A start below 0 becomes a large one, and the window holds values from the other end.
    fix: >-
      Pad both sides by the window's radius with `jnp.pad`, and start the slice at the centre's own index. The
      padding's `mode` decides what lies beyond the edge. Clipping the start to 0 would leave the window off centre.
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.array([1, 2, 3, 4, 5, 6])
      centre = 0

      # before
      window = jax.lax.dynamic_slice_in_dim(x, centre - 1, 3)
      assert window.tolist() == [0, 1, 2], f"the window is {window}"

      # after
      window = jax.lax.dynamic_slice_in_dim(jnp.pad(x, 1), centre, 3)
      assert window.tolist() == [0, 1, 2], f"the window is {window}"
  - cause: >-
      A cache is too short for the block that `dynamic_update_slice` writes, so the block slides over older entries.
    sign: >-
      The write position plus the size of the block exceeds the length.
    fix: >-
      Allocate the cache for the final position, such as the prompt's length plus all the new tokens. For a ring
      buffer, write with `.at[(start + jnp.arange(size)) % length].set(block)` instead.
    example: |
      import jax
      import jax.numpy as jnp

      prompt, new = jnp.array([1, 2, 3]), jnp.array([4, 5])

      def fill(length):
          cache = jax.lax.dynamic_update_slice(jnp.zeros(length, int), prompt, (0,))
          return jax.lax.dynamic_update_slice(cache, new, (len(prompt),))

      # before
      cache = fill(4)
      assert cache.tolist() == [1, 2, 3, 4, 5], f"the cache holds {cache}"

      # after
      cache = fill(len(prompt) + len(new))
      assert cache.tolist() == [1, 2, 3, 4, 5], f"the cache holds {cache}"
references:
  - https://github.com/jax-ml/jax/pull/34257
  - https://github.com/jax-ml/jax/issues/9083
tags: [indexing]
backgroundTag: wrong-numbers
