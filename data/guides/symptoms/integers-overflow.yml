id: integers-overflow
repo: jax-ml/jax
slug: integers-overflow
writtenBy: model
title: Large integers wrap around or turn negative
symptoms:
  - int32 overflow without an error or warning
  - product or sum of positive numbers is negative
  - int64 ids or timestamps change when converted to a JAX array
  - token counter goes negative after 2147483647
  - uint8 image arithmetic gives wrong pixels
  - int8 matmul or cumsum gives garbage
  - big integer is truncated to 32 bits
  - factorial or power gives a wrong or negative integer
  - hash values collide after jnp.asarray
  - subtracting two images gives 255 instead of -1
  - long ids are mangled or become duplicates
documentation: >-
  JAX's default integer is int32, which wraps around above 2,147,483,647 without a warning. An int64 NumPy array is
  cut to its low 32 bits on the way in. Narrower types such as uint8 stay narrow when combined with Python integers.
diagnostic:
  text: >-
    Give this your function and its integer input as a NumPy array. If the input does not survive the conversion, it
    is too large for 32 bits. Otherwise compare the size of the result, estimated in floats, with the range of its
    dtype.
  setup: |
    import jax.numpy as jnp
    import numpy as np

    x = np.array([50_000, 60_000])

    def f(x):
        return x * x
  code: |
    print("input survives:", (np.asarray(jnp.asarray(x)) == x).all())
    limits = jnp.iinfo(f(jnp.asarray(x)).dtype)
    estimate = f(jnp.asarray(x.astype("float32")))
    print(f"{limits.dtype} holds {limits.min} to {limits.max}")
    print(f"the result needs {estimate.min():.3g} to {estimate.max():.3g}")
solutions:
  - cause: >-
      A product, a power or a counter grows beyond the range of int32.
    sign: >-
      The input survives, but the result needs more than 2.1e9.
    fix: >-
      Turn on 64-bit integers with `jax.config.update("jax_enable_x64", True)` before creating arrays. Default floats
      become float64 as well. A counter can instead be a Python `int` outside `jax.jit`, and floats will do where
      about seven digits are enough.
    example: |
      import jax
      import jax.numpy as jnp

      tokens_per_step = 1_000_000

      # before
      tokens = jnp.array(3000) * tokens_per_step
      assert int(tokens) == 3_000_000_000, f"the count of tokens is {tokens}"

      # after
      jax.config.update("jax_enable_x64", True)
      tokens = jnp.array(3000) * tokens_per_step
      assert int(tokens) == 3_000_000_000, f"the count of tokens is {tokens}"
  - cause: >-
      64-bit ids, hashes or timestamps lose their high bits when they enter JAX.
    sign: >-
      The first line is `input survives: False`.
    fix: >-
      Renumber ids in NumPy first, with `np.unique(ids, return_inverse=True)`, and keep the first result to map them
      back. For timestamps, subtract the earliest in NumPy and check that the span fits. To keep the values as they
      are, turn on `jax_enable_x64`.
    example: |
      import jax.numpy as jnp
      import numpy as np

      users = np.array([7, 2**32 + 7, 2**33 + 7])

      # before
      ids = jnp.asarray(users)
      assert len(jnp.unique(ids)) == 3, f"three users have the ids {ids}"

      # after
      originals, numbers = np.unique(users, return_inverse=True)
      ids = jnp.asarray(numbers)
      assert len(jnp.unique(ids)) == 3, f"three users have the ids {ids}"
  - cause: >-
      Arithmetic is done on uint8 pixels, where results below 0 or above 255 wrap around.
    sign: >-
      The dtype is uint8, and the result needs values outside 0 to 255.
    fix: >-
      Convert with `astype(jnp.float32)` or `astype(jnp.int32)` before the arithmetic, not after it. Clip to 0 to 255
      before converting back.
    example: |
      import jax.numpy as jnp

      a = jnp.array([10, 200], jnp.uint8)
      b = jnp.array([20, 100], jnp.uint8)

      # before
      difference = jnp.abs(a - b)
      assert difference.tolist() == [10, 100], f"the differences are {difference}"

      # after
      difference = jnp.abs(a.astype(jnp.int32) - b)
      assert difference.tolist() == [10, 100], f"the differences are {difference}"
  - cause: >-
      A matrix product or `jnp.cumsum` of 8-bit integers keeps the 8-bit type, although `jnp.sum` widens it.
    sign: >-
      The result's dtype is int8 or uint8, and each single input is in range.
    fix: >-
      Pass `preferred_element_type=jnp.int32` to `jnp.matmul` or `jnp.dot`, and `dtype=jnp.int32` to `jnp.cumsum`. The
      inputs stay small, and only the result takes four bytes for each element.
    example: |
      import jax.numpy as jnp

      weights = jnp.array([100, 100], jnp.int8)
      x = jnp.array([2, 3], jnp.int8)

      # before
      y = jnp.dot(weights, x)
      assert int(y) == 500, f"the dot product is {y}, not 500"

      # after
      y = jnp.dot(weights, x, preferred_element_type=jnp.int32)
      assert int(y) == 500, f"the dot product is {y}, not 500"
references:
  - https://github.com/jax-ml/jax/issues/18385
tags: [dtypes, numerics]
backgroundTag: wrong-numbers
