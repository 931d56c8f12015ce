id: gammainc-nan-for-infinite-shape
repo: jax-ml/jax
slug: gammainc-nan-for-infinite-shape
writtenBy: model
title: jax.scipy.special.gammainc and gammaincc return NaN when a is infinite
package: jax
since: 0.5.3
fixedIn: 0.11.0
documentation: >-
  For an infinite `a` and a finite `x`, `gammainc` and `gammaincc` returned NaN, where SciPy returns 0 and 1.
  `lax.igamma` and `lax.igammac` did the same.
workaround: >-
  Use `jnp.where(jnp.isposinf(a), 0.0, gammainc(a, x))`, and 1.0 for `gammaincc`.
references:
  - https://github.com/jax-ml/jax/commit/da23cf20a2880667a6f04e818ee58b901fbb5da7
tags: [scipy]
backgroundTag: known-bug
