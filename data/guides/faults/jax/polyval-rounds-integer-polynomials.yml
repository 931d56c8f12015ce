id: polyval-rounds-integer-polynomials
repo: jax-ml/jax
slug: polyval-rounds-integer-polynomials
writtenBy: model
title: jnp.polyval converts integers to float and rounds large results
package: jax
since: 0.2.20
fixedIn: 0.10.1
documentation: >-
  `jnp.polyval` evaluated integer coefficients at integer points in floating point, where NumPy keeps integers. In
  float32, results above `2 ** 24` lost their last digits.
workaround: >-
  Apply Horner's rule yourself: `functools.reduce(lambda y, c: y * x + c, p)`.
reproduction: |
  import jax.numpy as jnp

  value = int(jnp.polyval(jnp.array([1, 0, 1]), 10_000))
  assert value == 100_000_001, f"{value}, not 100000001"
references:
  - https://github.com/jax-ml/jax/commit/6c690e77a13a4708c8d600f56b8da5056828e30b
tags: [numpy, dtypes]
backgroundTag: known-bug
