id: "2846ac203a55"
repo: jax-ml/jax
slug: uniform-needs-a-float-dtype
writtenBy: model
errorMessage: "dtype argument to `uniform` must be a float dtype, got {dtype}"
wordings:
  - "uniform only accepts floating point dtypes."
errorClass: ValueError
documentation: >-
  `jax.random.uniform` draws real numbers from an interval, so it only has floating-point outputs.
  Integer, boolean and complex dtypes are all refused.
triggerScenarios: >-
  Random integers were requested with `dtype=int`. The dtype was copied from an input that holds
  token numbers or `uint8` pixels. A layer with complex parameters uses a uniform initialiser.
solutions:
  - fix: >-
      For integers, use `jax.random.randint(key, shape, minval, maxval)`, whose upper bound is
      exclusive. If the dtype comes from your input, convert that input to `jnp.float32` first. For
      complex values, draw the real and imaginary parts with separate keys and join them with
      `jax.lax.complex`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  key = jax.random.key(0)

  # before
  dice = jax.random.uniform(key, (200,), dtype=jnp.int32, minval=1, maxval=7)

  # after
  dice = jax.random.randint(key, (200,), minval=1, maxval=7)
  assert set(dice.tolist()) == {1, 2, 3, 4, 5, 6}
tags: [random, dtypes]
backgroundTag: unsupported-dtype
