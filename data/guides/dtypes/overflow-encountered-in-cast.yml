id: overflow-encountered-in-cast
repo: jax-ml/jax
slug: overflow-encountered-in-cast
writtenBy: model
errorMessage: "overflow encountered in cast"
errorClass: RuntimeWarning
shared: true
documentation: >-
  A 64-bit number too large for `float32`, whose limit is about 3.4e38, was narrowed on its way into
  JAX and became infinity. The warning is NumPy's, and points at a line inside JAX and not at the
  constant.
solutions:
  - cause: >-
      The largest `float64` is used to mean "very large". `jnp.finfo(float)` describes
      `float64` even when JAX computes in 32 bits.
    fix: >-
      Take the limit from the array: `jnp.finfo(x.dtype).max`.
    example: |
      import jax.numpy as jnp

      distance = jnp.array([1.0, jnp.inf])

      # before
      capped = jnp.minimum(distance, jnp.asarray(jnp.finfo(float).max))

      # after
      capped = jnp.minimum(distance, jnp.finfo(distance.dtype).max)
      assert jnp.isfinite(capped).tolist() == [True, True]
  - cause: >-
      MJX does just that in its box and convex collisions.
    fix: >-
      The maintainers of MuJoCo Playground see the warning too and say that it affects nothing
      there. Ignore it, or move to MJX 3.11.0 or later, which takes the limit from the array.
    sign: >-
      It appears once, while a MuJoCo environment is first traced.
    when: {paste: [mujoco*, mjx]}
  - >-
    If your data really are that large, rescale them, or set `JAX_ENABLE_X64=1`.
references:
  - https://github.com/google-deepmind/mujoco/issues/3368
  - https://github.com/google-deepmind/mujoco_playground/issues/25
tags: [dtypes]
backgroundTag: x64-disabled
