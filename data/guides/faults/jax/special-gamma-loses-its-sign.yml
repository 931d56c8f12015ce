id: special-gamma-loses-its-sign
repo: jax-ml/jax
slug: special-gamma-loses-its-sign
writtenBy: model
title: jax.scipy.special.gamma is positive where the gamma function is negative
package: jax
since: 0.4.9
fixedIn: 0.4.21
documentation: >-
  `gamma` was computed as the exponential of `lgamma`, so it returned the absolute value between -1 and 0, between
  -3 and -2, and so on.
workaround: >-
  Multiply the result by `jnp.where((x < 0) & (jnp.floor(x) % 2 == 1), -1, 1)`.
references:
  - https://github.com/jax-ml/jax/commit/01fde43fce
tags: [scipy]
backgroundTag: known-bug
