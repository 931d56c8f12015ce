id: float-floor-divide-by-zero-gives-nan
repo: jax-ml/jax
slug: float-floor-divide-by-zero-gives-nan
writtenBy: model
title: jnp.floor_divide and jnp.divmod return NaN in place of inf for a float divided by zero
package: jax
since: 0.2.0
fixedIn: 0.10.2
documentation: >-
  For floats, `x // 0.0` and the quotient from `jnp.divmod` were NaN, where NumPy returns an infinity with the sign of
  `x`.
workaround: >-
  Use `jnp.where(y == 0, x / y, x // y)`.
reproduction: |
  import jax.numpy as jnp
  import numpy as np

  quotients = jnp.array([7.0, -7.0]) // 0.0
  assert quotients.tolist() == [np.inf, -np.inf], f"{quotients}, not [inf -inf]"
references:
  - https://github.com/jax-ml/jax/issues/37752
tags: [numpy]
backgroundTag: known-bug
