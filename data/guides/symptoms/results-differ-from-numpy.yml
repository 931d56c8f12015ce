id: results-differ-from-numpy
repo: jax-ml/jax
slug: results-differ-from-numpy
writtenBy: model
title: jax.numpy gives a different answer from NumPy
symptoms:
  - jnp and np results do not match
  - allclose is False against NumPy or SciPy
  - values differ after the seventh digit
  - lost accuracy after converting NumPy code to JAX
  - jnp.linalg.eigh or cholesky disagrees with np.linalg
  - pinv is different from NumPy
  - at add counts repeated indices more than once
  - ported scientific code has small numerical errors
  - float32 rounding makes the answers drift from np
  - eigenvalues differ for a triangular input
  - pseudo-inverse drops small singular values
documentation: >-
  JAX computes in float32 by default and NumPy in float64, so they agree to about seven digits at best. A few
  functions also have other defaults or rules than their NumPy namesakes.
diagnostic:
  text: >-
    Write the computation as a function of the module, `np` or `jnp`, and of a float64 NumPy input. A gap that
    vanishes with 64 bits is rounding. One that stays comes from a different default or rule.
  setup: |
    import jax
    import jax.numpy as jnp
    import numpy as np

    x = np.array([1e6 + 0.1, 1e6 + 0.2, 1e6 + 0.4])

    def compute(xp, x):
        return xp.diff(x)
  code: |
    expected = compute(np, x)
    for x64 in False, True:
        with jax.enable_x64(x64):
            got = np.asarray(compute(jnp, jnp.asarray(x)))
        print(got.dtype, f"relative gap {abs(got - expected).max() / abs(expected).max():.0e}")
solutions:
  - cause: >-
      The float64 input is rounded to float32 as it enters JAX.
    sign: >-
      The gap shrinks by many orders of magnitude in float64.
    fix: >-
      Call `jax.config.update("jax_enable_x64", True)` at the start of the program. Arrays then take twice the memory.
      If the float32 gap is only about 1e-7, nothing is wrong: compare with `rtol=1e-5`, since the default of
      `np.testing.assert_allclose` is too tight.
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      times = np.array([1e6 + 0.1, 1e6 + 0.2, 1e6 + 0.4])

      # before
      steps = jnp.diff(times)
      assert np.allclose(steps, np.diff(times)), f"the steps are {steps}, not 0.1 and 0.2"

      # after
      jax.config.update("jax_enable_x64", True)
      steps = jnp.diff(times)
      assert np.allclose(steps, np.diff(times)), f"the steps are {steps}, not 0.1 and 0.2"
  - cause: >-
      Only one triangle of a symmetric matrix is filled in, and `jnp.linalg.eigh` or `cholesky` averages it with its
      transpose.
    sign: >-
      The gap stays in float64, and `a` is not equal to `a.T`.
    fix: >-
      Pass `symmetrize_input=False`, so that only the lower triangle is read, as in NumPy. If the matrix is really not
      symmetric, `eigh` is wrong in both libraries and you need `eig`.
    example: |
      import jax.numpy as jnp
      import numpy as np

      lower = np.array([[2.0, 0.0], [1.0, 2.0]])

      # before
      values, _ = jnp.linalg.eigh(lower)
      assert np.allclose(values, np.linalg.eigh(lower)[0]), f"the eigenvalues are {values}, not 1 and 3"

      # after
      values, _ = jnp.linalg.eigh(lower, symmetrize_input=False)
      assert np.allclose(values, np.linalg.eigh(lower)[0]), f"the eigenvalues are {values}, not 1 and 3"
  - cause: >-
      NumPy's `x[i] += v` was translated to `x.at[i].add(v)`, and `i` has repeats.
    sign: >-
      The gap stays in float64, and only the elements with a repeated index differ.
    fix: >-
      Keep `.at[].add` if every repeat should count, as with `np.add.at`, and otherwise write `x.at[i].set(x[i] +
      v)`. The second form updates each element once, as NumPy does, and is well defined only if the repeats carry
      equal values. For counts or sums, it is the NumPy code that was wrong.
    example: |
      import jax.numpy as jnp
      import numpy as np

      i = np.array([0, 1, 1])
      expected = np.zeros(3)
      expected[i] += 1
      x = jnp.zeros(3)

      # before
      x = x.at[i].add(1)
      assert np.array_equal(x, expected), f"JAX gives {x}, NumPy {expected}"

      # after
      x = x.at[i].set(x[i] + 1)
      assert np.array_equal(x, expected), f"JAX gives {x}, NumPy {expected}"
  - cause: >-
      `jnp.linalg.pinv` discards small singular values that NumPy keeps, because its cutoff grows with the dtype's
      rounding error.
    sign: >-
      The matrix has singular values below about 1e-6 of the largest, and the result lacks NumPy's large entries.
    fix: >-
      Pass NumPy's cutoff as `rtol=1e-15`. Do so only if the small singular values are real, because inverting
      rounding noise gives huge entries. For a matrix that is not just badly scaled, use float64 too.
    example: |
      import jax.numpy as jnp
      import numpy as np

      a = np.diag([1.0, 1e-6])

      # before
      inverse = jnp.linalg.pinv(a)
      assert np.allclose(inverse, np.linalg.pinv(a)), f"the diagonal is {inverse.diagonal()}, not 1 and 1e6"

      # after
      inverse = jnp.linalg.pinv(a, rtol=1e-15)
      assert np.allclose(inverse, np.linalg.pinv(a)), f"the diagonal is {inverse.diagonal()}, not 1 and 1e6"
references:
  - https://github.com/jax-ml/jax/issues/9344
  - https://github.com/jax-ml/jax/issues/652
tags: [numerics, dtypes]
backgroundTag: wrong-numbers
