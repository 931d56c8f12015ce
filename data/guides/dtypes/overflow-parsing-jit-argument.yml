id: "3a0158ab6a29"
repo: jax-ml/jax
slug: overflow-parsing-jit-argument
writtenBy: model
errorMessage: "An overflow was encountered while parsing an argument to a jitted computation, whose {argument}. Got {type} with value {value}"
wordings:
  - "An overflow was encountered while parsing an argument to a jitted computation, whose {argument}."
errorClass: OverflowError
documentation: >-
  A Python integer passed to a compiled function does not fit in `int32` (`int64` in 64-bit mode).
  Most `jax.numpy` functions and operators are compiled too, so this can happen without any
  `jax.jit` of yours. An argument path like `y` or `x2` then means the right-hand operand.
triggerScenarios: >-
  Dividing or multiplying an array by a count above 2147483647. A bit mask such as `0xFFFFFFFF`,
  even with a `uint32` array. A step or token counter that has grown during a long run.
solutions:
  - >-
    If the number is used in floating-point arithmetic, pass `float(n)`. It is rounded to the
    array's precision.
  - >-
    For hashing and bit operations, give the constant a type: `np.uint32(0xFFFFFFFF)`.
  - >-
    For exact large integers, switch on `jax_enable_x64` at start-up, which widens default floats
    too.
exampleFix: |
  import jax.numpy as jnp

  total_loss = jnp.array(6e9)
  tokens_seen = 3_000_000_000

  # before
  mean_loss = total_loss / tokens_seen

  # after
  mean_loss = total_loss / float(tokens_seen)
  assert jnp.isclose(mean_loss, 2.0)
tags: [dtypes, jit]
backgroundTag: x64-disabled
