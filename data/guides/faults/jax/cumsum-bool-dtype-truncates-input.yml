id: cumsum-bool-dtype-truncates-input
repo: jax-ml/jax
slug: cumsum-bool-dtype-truncates-input
writtenBy: model
title: jnp.cumsum with dtype=jnp.bool_ gives False for fractions and for values that cancel
package: jax
since: 0.4.27
fixedIn: 0.4.34
documentation: >-
  With a boolean `dtype` and an input of another type, `jnp.cumsum` cast the values to integers and summed those,
  instead of testing each against zero. Release 0.4.34 mends this for `jnp.bool_`, but not for Python's own `bool`.
workaround: >-
  Compare first: `jnp.cumsum(x != 0) > 0`.
reproduction: |
  import jax.numpy as jnp

  seen = jnp.cumsum(jnp.array([0.0, 0.5, 2.0, -2.0]), dtype=jnp.bool_).tolist()
  assert seen == [False, True, True, True], f"{seen}"
references:
  - https://github.com/jax-ml/jax/pull/23873
tags: [numpy, dtypes]
backgroundTag: known-bug
