id: result-is-nan
repo: jax-ml/jax
slug: result-is-nan
writtenBy: model
title: A computation returns NaN, with no warning or error
symptoms:
  - output array is full of nan
  - jax.numpy gives nan where numpy works
  - no RuntimeWarning for invalid value or divide by zero
  - how to find where a nan comes from
  - sqrt, log or power returns not a number
  - normalized data contains nan
  - 0/0 when standardizing a constant feature
  - exp overflows and the ratio is nan
  - cube root of a negative number is nan
  - mean or sum is nan because of missing values
  - tracking down the first nan in a function
output: [nan]
documentation: >-
  Where NumPy warns of an invalid value, JAX returns NaN silently, and nearly every later operation passes it on.
  JAX also computes in float32 by default, so a formula can overflow or round below 0 although it works in NumPy's
  float64.
diagnostic:
  text: >-
    Call your function and its arguments in place of `compute` and `args`. The output says whether the NaN came in
    with the arguments, and otherwise which operation made it. For a whole script, set the environment variable
    `JAX_DEBUG_NANS=1`, which slows it down.
  setup: |
    import jax
    import jax.numpy as jnp

    args = (jnp.array([[1.0, 5.0], [3.0, 5.0]]),)

    def compute(x):
        return (x - x.mean(axis=0)) / x.std(axis=0)
  code: |
    print("NaN in the arguments:", any(jnp.isnan(a).any() for a in jax.tree.leaves(args)))
    try:
        with jax.debug_nans(True):
            compute(*args)
    except FloatingPointError as error:
        print(error)
solutions:
  - cause: >-
      The code divides 0 by 0, as when it standardizes a constant column or normalizes a zero vector.
    sign: >-
      The operation is `div`, and the denominator has zeros.
    fix: >-
      Replace the zero denominators first, with `jnp.where(d == 0, 1.0, d)`. Those entries come out as 0 and all
      others are unchanged.
    example: |
      import jax.numpy as jnp

      x = jnp.array([[1.0, 5.0], [3.0, 5.0]])
      std = x.std(axis=0)

      # before
      z = (x - x.mean(axis=0)) / std
      assert z.tolist() == [[-1.0, 0.0], [1.0, 0.0]], f"the result is {z.tolist()}"

      # after
      z = (x - x.mean(axis=0)) / jnp.where(std == 0, 1.0, std)
      assert z.tolist() == [[-1.0, 0.0], [1.0, 0.0]], f"the result is {z.tolist()}"
  - cause: >-
      An exponential overflows to infinity, which is then divided by or subtracted from another infinity.
    sign: >-
      The operation is `div` or `sub`, and an argument of `jnp.exp` is above 88.
    fix: >-
      Use the stable form of the formula: `jax.nn.softmax`, `jax.nn.logsumexp`, `jax.nn.sigmoid` or `jnp.logaddexp`.
      Float64 only moves the limit to about 709.
    example: |
      import jax
      import jax.numpy as jnp

      scores = jnp.array([100.0, 100.0])

      # before
      weights = jnp.exp(scores) / jnp.exp(scores).sum()
      assert jnp.allclose(weights, 0.5), f"the weights are {weights}"

      # after
      weights = jax.nn.softmax(scores)
      assert jnp.allclose(weights, 0.5), f"the weights are {weights}"
  - cause: >-
      A difference of two large, nearly equal numbers rounds below 0 and then goes into a root or a log.
    sign: >-
      The operation is `sqrt` or `log`, and its argument cannot be negative on paper.
    fix: >-
      Subtract before squaring: use `jnp.std` for a spread and `jnp.linalg.norm(a - b)` for a distance. Clamping
      with `jnp.maximum(v, 0)` removes the NaN but keeps the rounding error, so it suits only values that really are
      near 0.
    example: |
      import jax.numpy as jnp

      x = jnp.array([10002.0, 10003.0])

      # before
      spread = jnp.sqrt(jnp.mean(x**2) - jnp.mean(x) ** 2)
      assert jnp.isclose(spread, 0.5), f"the spread is {spread}"

      # after
      spread = jnp.std(x)
      assert jnp.isclose(spread, 0.5), f"the spread is {spread}"
  - cause: >-
      The input already holds NaN for missing values, and a reduction spreads it to the result.
    sign: >-
      The diagnostic prints `NaN in the arguments: True`.
    fix: >-
      Use `jnp.nanmean`, `jnp.nansum` or `jnp.nanmax` if the missing values should be left out. If none should be
      missing, run the diagnostic on the code that made the input.
    example: |
      import jax.numpy as jnp

      readings = jnp.array([1.0, jnp.nan, 3.0])

      # before
      average = jnp.mean(readings)
      assert average == 2.0, f"the average is {average}"

      # after
      average = jnp.nanmean(readings)
      assert average == 2.0, f"the average is {average}"
  - cause: >-
      A negative number is raised to a fractional power, which has no real value in floating point.
    sign: >-
      The operation is `pow`, and the base has negative entries.
    fix: >-
      Use `jnp.cbrt` for a cube root, or `jnp.sign(x) * jnp.abs(x) ** p` for a power that keeps the sign. If you
      want the complex root, as plain Python gives, cast the base to `jnp.complex64`.
    example: |
      import jax.numpy as jnp

      x = jnp.array([-8.0, 27.0])

      # before
      root = x ** (1 / 3)
      assert jnp.allclose(root, jnp.array([-2.0, 3.0])), f"the roots are {root}"

      # after
      root = jnp.cbrt(x)
      assert jnp.allclose(root, jnp.array([-2.0, 3.0])), f"the roots are {root}"
tags: [numerics, debugging]
backgroundTag: nan-or-inf
