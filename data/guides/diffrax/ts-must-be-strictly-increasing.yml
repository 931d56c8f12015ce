id: "28eb4c70a8d4"
repo: patrick-kidger/diffrax
slug: ts-must-be-strictly-increasing
writtenBy: model
errorMessage: "`ts` must be monotonically strictly increasing."
errorClass: EquinoxRuntimeError
symptoms:
  - interpolation fails with duplicate timestamps
  - cannot interpolate unsorted time points in diffrax
  - control path with repeated times is rejected
documentation: >-
  An interpolation divides by the gap between neighbouring times, so each must be later than the one before.
triggerScenarios: >-
  Repeated or padded time stamps in the data for a neural CDE, or Unix times so large that neighbours
  are equal in float32.
solutions:
  - cause: The times repeat, or are not sorted.
    fix: >-
      Sort them and drop duplicates, for example with `jnp.unique(ts, return_index=True)`. Subtract the
      first time stamp in NumPy before converting to JAX. Pad with later times, not with zeros or copies.
    example: |
      import diffrax as dfx
      import jax.numpy as jnp

      ts = jnp.array([0.0, 1.0, 1.0, 2.0])
      ys = 2 * ts

      # before
      dfx.backward_hermite_coefficients(ts, ys)

      # after
      ts, first = jnp.unique(ts, return_index=True)
      path = dfx.CubicInterpolation(ts, dfx.backward_hermite_coefficients(ts, ys[first]))
      assert jnp.allclose(path.evaluate(1.5), 3.0)
tags: [interpolation]
backgroundTag: diffrax-times
