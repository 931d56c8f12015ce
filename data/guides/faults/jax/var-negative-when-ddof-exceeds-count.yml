id: var-negative-when-ddof-exceeds-count
repo: jax-ml/jax
slug: var-negative-when-ddof-exceeds-count
writtenBy: model
title: jnp.var returns a negative variance when ddof is larger than the number of elements
package: jax
since: 0.4.11
fixedIn: 0.4.29
documentation: >-
  `jnp.var` divided by `N - ddof` even where that is negative, as it can be for a small group or a sparse `where`
  mask. The result is now NaN.
workaround: >-
  Mask the result with `jnp.where(count > ddof, variance, jnp.nan)`, where `count` is the number of elements
  reduced.
reproduction: |
  import jax.numpy as jnp

  variance = jnp.var(jnp.array([1.0, 5.0]), ddof=3)
  assert jnp.isnan(variance), f"the variance is {variance}, not NaN"
references:
  - https://github.com/jax-ml/jax/issues/21330
tags: [numpy]
backgroundTag: known-bug
