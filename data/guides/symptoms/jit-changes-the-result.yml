id: jit-changes-the-result
repo: jax-ml/jax
slug: jit-changes-the-result
writtenBy: model
title: A function gives another result under jit
symptoms:
  - jitted and non-jitted outputs differ
  - result changes with jax_disable_jit
  - compiled function does not match eager mode
  - small numerical difference after adding jax.jit
  - scan or fori_loop disagrees with a Python loop
  - right without jit, wrong with jit
  - bfloat16 model output changes when compiled
  - last digits differ between compiled and interpreted code
  - fusion changes the floating point rounding
  - variance is wrong only when compiled
  - Python floats lose precision as jit arguments
documentation: >-
  Under `jax.jit` the compiler fuses and rewrites operations, which changes how they round. Python numbers and NumPy
  arrays that are passed in also become 32-bit JAX values, and anything else that the function reads is fixed when it
  is traced.
diagnostic:
  text: >-
    Run this with your plain function `f`, the jitted one that you have been calling, and their arguments. In
    float32 a gap near 1e-7 is ordinary rounding. If only the old trace has a gap, it holds an outdated value.
  setup: |
    import jax
    import jax.numpy as jnp
    import numpy as np

    scale = 1.0

    def f(x):
        return scale * x

    jitted, args = jax.jit(f), (jnp.ones(3),)
    jitted(*args)
    scale = 2.0
  code: |
    eager = f(*args)
    print("without jit:", type(eager).__name__, np.asarray(eager).dtype)
    expected = np.asarray(eager, float)
    for name, g in ("old trace", jitted), ("new trace", jax.jit(lambda *a: f(*a))):
        gap = abs(np.asarray(g(*args), float) - expected).max() / abs(expected).max()
        print(f"{name}: relative gap {gap:.0e}")
solutions:
  - cause: >-
      The two results are compared exactly, although fused operations round differently.
    sign: >-
      Both gaps are around 1e-7 in float32, or around 1e-2 in bfloat16.
    fix: >-
      Compare with a tolerance that suits the dtype, such as `jnp.allclose(a, b, rtol=1e-5, atol=1e-6)` for float32.
      Neither result is the wrong one. A threshold, an `argmax` or a long simulation can magnify the difference.
    example: |
      import jax
      import jax.numpy as jnp

      def f(x):
          return x * 0.1 + 0.3

      x = jnp.linspace(0.1, 3.0, 1000)
      eager, compiled = f(x), jax.jit(f)(x)

      # before
      agree = eager == compiled
      assert agree.all(), f"the results differ by up to {abs(eager - compiled).max():.0e}"

      # after
      agree = jnp.isclose(eager, compiled, rtol=1e-5, atol=1e-6)
      assert agree.all(), f"the results differ by up to {abs(eager - compiled).max():.0e}"
  - cause: >-
      The formula subtracts nearly equal numbers, so a change in rounding becomes a large error.
    sign: >-
      Both gaps are large, and both results are far from one computed in float64.
    fix: >-
      Rewrite the subtraction in a stable form, such as `jnp.var(x)` for the mean of squares minus the squared mean.
      `jnp.log1p`, `jnp.expm1` and `jax.nn.logsumexp` replace other fragile formulas. Turning `jit` off only picks
      another inaccurate answer.
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      x = jnp.linspace(0.1, 3.0, 1000) + 1000.0
      exact = np.asarray(x, np.float64).var()

      # before
      variance = lambda x: jnp.mean(x * x) - jnp.mean(x) ** 2
      both = np.array([variance(x), jax.jit(variance)(x)])
      assert np.allclose(both, exact, rtol=1e-3), f"without and with jit: {both}, exact: {exact:.4f}"

      # after
      variance = jnp.var
      both = np.array([variance(x), jax.jit(variance)(x)])
      assert np.allclose(both, exact, rtol=1e-3), f"without and with jit: {both}, exact: {exact:.4f}"
  - cause: >-
      The function reads a global variable or an attribute that has changed since it was traced.
    sign: >-
      The old trace has a gap and the new trace has none.
    fix: >-
      Add that value to the arguments of the jitted function. A new number of the same type then needs no new
      compilation.
    example: |
      import jax

      scale = 1.0

      # before
      f = jax.jit(lambda x: scale * x)
      f(3.0)
      scale = 2.0
      y = f(3.0)
      assert y == 6.0, f"2 times 3 is {y}"

      # after
      f = jax.jit(lambda x, scale: scale * x)
      f(3.0, scale)
      scale = 2.0
      y = f(3.0, scale)
      assert y == 6.0, f"2 times 3 is {y}"
  - cause: >-
      Without `jit` the arithmetic runs in Python or NumPy with 64 bits, and with it in 32 bits.
    sign: >-
      The result without `jit` is a `float`, an `int` or an `ndarray` with a 64-bit dtype.
    fix: >-
      Set `jax.config.update("jax_enable_x64", True)` at startup, so that the arguments keep 64 bits. This widens the
      default dtypes everywhere. Otherwise do the sensitive step outside the jitted function.
    example: |
      import jax

      def elapsed(start, end):
          return end - start

      times = 1_700_000_000.0, 1_700_000_030.0

      # before
      seconds = jax.jit(elapsed)(*times)
      assert seconds == elapsed(*times), f"{seconds} seconds with jit, 30.0 without"

      # after
      jax.config.update("jax_enable_x64", True)
      seconds = jax.jit(elapsed)(*times)
      assert seconds == elapsed(*times), f"{seconds} seconds with jit, 30.0 without"
  - cause: >-
      A bfloat16 intermediate is converted to float32, and the compiler skips the rounding to bfloat16.
    sign: >-
      The result is float32, but the gap has the size of bfloat16 rounding.
    fix: >-
      Convert with `astype(jnp.float32)` before the operation instead of after it. Both modes then give the more
      precise result.
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.linspace(0.1, 3.0, 100).astype(jnp.bfloat16)

      # before
      square = lambda x: (x * x).astype(jnp.float32)
      gap = abs(square(x) - jax.jit(square)(x)).max()
      assert gap < 1e-6, f"the results differ by {gap:.3f}"

      # after
      square = lambda x: x.astype(jnp.float32) * x
      gap = abs(square(x) - jax.jit(square)(x)).max()
      assert gap < 1e-6, f"the results differ by {gap:.3f}"
references:
  - https://github.com/jax-ml/jax/issues/12833
  - https://github.com/jax-ml/jax/issues/8022
  - https://github.com/jax-ml/jax/issues/2479
tags: [jit, numerics]
backgroundTag: wrong-numbers
