id: "3a047d6978cf"
repo: jax-ml/jax
slug: scatter-inputs-incompatible-types
writtenBy: model
errorMessage: "scatter inputs have incompatible types: cannot safely cast value from dtype={value_dtype} to dtype={array_dtype} with jax_numpy_dtype_promotion={mode}. In future JAX releases this will result in an error."
errorClass: FutureWarning
severity: warning
documentation: >-
  An `.at[]` update, which JAX calls a scatter, keeps the dtype of the array being updated. Your
  value has the first dtype in the message and was converted to the second, which can lose
  information: 0.5 written to an integer array becomes 0.
triggerScenarios: >-
  Floats written to an array made from integer literals. `1` or `0` written to a boolean array. A
  `float32` value written to a `bfloat16` buffer. With 64-bit mode on, `float64` or `int64` values
  written to 32-bit arrays.
solutions:
  - >-
    If the value must survive intact, create the destination with a dtype that can hold it, such as
    `jnp.array([0, 0], dtype=float)`.
  - >-
    If the conversion is intended, make it explicit: `x.at[idx].set(value.astype(x.dtype))`.
  - >-
    Write `True` and `False` to boolean arrays instead of `1` and `0`.
exampleFix: |
  import jax.numpy as jnp

  # before
  rewards = jnp.array([0, 0, 0])
  rewards = rewards.at[1].set(0.5)

  # after
  rewards = jnp.array([0, 0, 0], dtype=float)
  rewards = rewards.at[1].set(0.5)
  assert rewards.tolist() == [0.0, 0.5, 0.0]
references:
  - https://github.com/MIT-REALM/gcbfplus/issues/5
tags: [indexing, dtypes]
backgroundTag: dtype-mismatch
