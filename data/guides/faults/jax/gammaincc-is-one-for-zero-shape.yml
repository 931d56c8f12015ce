id: gammaincc-is-one-for-zero-shape
repo: jax-ml/jax
slug: gammaincc-is-one-for-zero-shape
writtenBy: model
title: jax.scipy.special.gammaincc returns 1 for a=0 and for negative arguments
package: jax
since: 0.4.7
fixedIn: 0.5.3
documentation: >-
  `gammaincc(a, x)` gave 1 whenever either argument was not positive. SciPy gives 0 for `a = 0` with a positive `x`,
  and NaN for a negative argument.
workaround: >-
  Handle those points yourself: `jnp.where((a < 0) | (x < 0), jnp.nan, jnp.where(a == 0, 0, gammaincc(a, x)))`.
reproduction: |
  from jax.scipy import special

  tail = special.gammaincc(0.0, 2.5)
  assert tail == 0, f"gammaincc(0, 2.5) is {tail}, not 0"
references:
  - https://github.com/jax-ml/jax/pull/20699
tags: [scipy]
backgroundTag: known-bug
