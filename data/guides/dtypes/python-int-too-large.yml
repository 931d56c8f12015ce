id: "75bdd68097d1"
repo: jax-ml/jax
slug: python-int-too-large
writtenBy: model
errorMessage: "Python int {value} too large to convert to {dtype}"
wordings:
  - "Python int {value} too large to convert to int32"
  - "Python int {value} too large to convert to int64"
errorClass: OverflowError
symptoms:
  - big integer does not fit in 32 bits
  - number above two billion overflows when put in an array
  - cannot store a timestamp or hash as a JAX integer
documentation: >-
  JAX stores a Python integer as `int32`, or as `int64` in 64-bit mode, and this one does not fit.
  The largest `int32` is 2147483647.
triggerScenarios: >-
  A timestamp in milliseconds, a hash, a count of tokens or an unsigned constant such as
  `0xFFFFFFFF` is given to `jnp.array`.
solutions:
  - >-
    If the exact value matters and fits in 64 bits, call `jax.config.update("jax_enable_x64", True)`
    at start-up. Default floats become 64-bit as well.
  - >-
    If only its magnitude matters, pass `float(n)`, which keeps about 7 digits in `float32`.
  - >-
    Use `np.uint32(n)` for a 32-bit pattern, and `jnp.iinfo(jnp.int32).max` for a sentinel.
exampleFix: |
  import jax
  import jax.numpy as jnp

  milliseconds = 1_700_000_000_123

  # before
  stamp = jnp.array(milliseconds)

  # after
  jax.config.update("jax_enable_x64", True)

  stamp = jnp.array(milliseconds)
  assert stamp % 1000 == 123
preventionTips:
  - >-
    Do not get round it with a NumPy `int64` array. With 64-bit mode off, its values wrap around
    silently on conversion.
tags: [dtypes]
backgroundTag: x64-disabled
