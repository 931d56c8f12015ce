id: "0e0186f38562"
repo: jax-ml/jax
slug: integers-to-negative-powers
writtenBy: model
errorMessage: "Integers cannot be raised to negative powers, got integer_pow({base}, {exponent})"
errorClass: TypeError
documentation: >-
  An integer raised to an integer stays an integer in JAX, and a negative power would be a fraction.
  Plain Python switches to floats at this point, but an array's dtype cannot depend on a value in
  that way.
triggerScenarios: >-
  `n ** -1` or `n ** -2` on a `jnp.arange` or a step counter. A Python integer that became an
  integer array by being passed to a jitted function.
solutions:
  - >-
    Make the base a float: `n.astype(float) ** -2`.
  - >-
    Or divide instead, `1 / n ** 2`, provided that the positive power fits in the integer dtype.
exampleFix: |
  import jax.numpy as jnp

  n = jnp.array([1, 2, 4])

  # before
  weights = n ** -2

  # after
  weights = n.astype(float) ** -2
  assert weights.tolist() == [1.0, 0.25, 0.0625]
tags: [dtypes, numpy]
backgroundTag: unsupported-dtype
