id: unwrap-converts-integers-to-float
repo: jax-ml/jax
slug: unwrap-converts-integers-to-float
writtenBy: model
title: jnp.unwrap converts integers with an integer period to float and rounds large values
package: jax
since: 0.3.8
fixedIn: 0.7.2
documentation: >-
  With integer input and an integer `period`, `jnp.unwrap` computed in floating point, where NumPy keeps integers. In
  float32, values above `2 ** 24` lost their last digits.
workaround: >-
  Outside `jit`, use `numpy.unwrap`.
reproduction: |
  import jax.numpy as jnp

  ticks = jnp.array([20_000_001, 20_000_003, 19_999_905])
  unwrapped = jnp.unwrap(ticks, period=100).tolist()
  assert unwrapped == [20_000_001, 20_000_003, 20_000_005], f"{unwrapped} should end in 1, 3 and 5"
references:
  - https://github.com/jax-ml/jax/commit/bcb4d2bae4fc95d4f3d7fdabc698e8a166e55598
tags: [numpy, dtypes]
backgroundTag: known-bug
