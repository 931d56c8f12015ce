id: "3a047d6978cf"
repo: jax-ml/jax
slug: scatter-inputs-incompatible-types
writtenBy: model
errorMessage: "scatter inputs have incompatible types: cannot safely cast value from dtype={value_dtype} to dtype={array_dtype} with jax_numpy_dtype_promotion={mode}. In future JAX releases this will result in an error."
wordings:
  - "scatter inputs have incompatible types: cannot safely cast value from dtype={value} to dtype={operand}. In future JAX releases this will result in an error."
errorClass: FutureWarning
severity: warning
documentation: >-
  An `.at[]` update (a scatter) got a value whose dtype cannot be cast safely to the dtype of the
  array. The update keeps the array's dtype. Your value has the first dtype in the message and was
  converted to the second, which can lose information: 0.5 written to an integer array becomes 0.
triggerScenarios: >-
  Floats written to an array made from integer literals. `1` or `0` written to a boolean array. A
  `float32` value written to a `bfloat16` buffer. With 64-bit mode on, `float64` or `int64` values
  written to 32-bit arrays.
solutions:
  - cause: The value has a wider dtype than the array, such as `float32` for a `bfloat16` cache.
    fix: >-
      Create the array with the value's dtype, unless the narrower one is deliberate. If it is,
      `x.at[idx].set(value.astype(x.dtype))` ends the warning but not the loss: 300 becomes 44 in
      `uint8`, and a total that is raised by ones stops at 256 in `bfloat16`.
    sign: Both dtypes are floats, or both are integers.
    example: |
      import jax.numpy as jnp

      cache, value = jnp.zeros(2, dtype=jnp.bfloat16), jnp.float32(0.5)

      # before
      cache = cache.at[0].set(value)

      # after
      cache = cache.at[0].set(value.astype(cache.dtype))
      assert cache.tolist() == [0.5, 0.0]
  - cause: Floats are written to an integer array and lose their fractions.
    fix: >-
      Create the array as floats, such as `jnp.array([0, 0], dtype=float)`. Casting the value would
      only hide the loss.
    sign: The first dtype is a float and the second an integer.
    when: {text: ["float32 to dtype=int*", "float64 to dtype=int*", "*float16 to dtype=int*", "float32 to dtype=uint*"]}
    example: |
      import jax.numpy as jnp

      # before
      rewards = jnp.array([0, 0, 0])
      rewards = rewards.at[1].set(0.5)

      # after
      rewards = jnp.array([0, 0, 0], dtype=float)
      rewards = rewards.at[1].set(0.5)
      assert rewards.tolist() == [0.0, 0.5, 0.0]
  - cause: Numbers are written to a boolean array.
    fix: >-
      If the array should hold counts or weights, create it with a numeric dtype:
      `jnp.zeros_like(mask)` is boolean. If it holds flags, write `True` or `False`, or a comparison
      such as `value != 0`.
    sign: The second dtype is `bool`.
    when: {text: "to dtype=bool"}
    example: |
      import jax.numpy as jnp

      seen = jnp.zeros(2, dtype=bool)

      # before
      seen = seen.at[0].set(1)

      # after
      seen = seen.at[0].set(True)
      assert seen.tolist() == [True, False]
references:
  - https://github.com/MIT-REALM/gcbfplus/issues/5
tags: [indexing, dtypes]
backgroundTag: dtype-mismatch
