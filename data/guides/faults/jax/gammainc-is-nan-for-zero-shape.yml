id: gammainc-is-nan-for-zero-shape
repo: jax-ml/jax
slug: gammainc-is-nan-for-zero-shape
writtenBy: model
title: jax.scipy.special.gammainc returns NaN for a=0
package: jax
since: 0.4.7
fixedIn: 0.5.3
documentation: >-
  `gammainc(0, x)` was treated as outside the domain, where SciPy gives the limit, 1, for a positive `x`.
workaround: >-
  Use `jnp.where((a == 0) & (x > 0), 1, gammainc(a, x))`.
reproduction: |
  from jax.scipy import special

  share = special.gammainc(0.0, 2.5)
  assert share == 1, f"gammainc(0, 2.5) is {share}, not 1"
references:
  - https://github.com/jax-ml/jax/pull/20699
tags: [scipy]
backgroundTag: known-bug
