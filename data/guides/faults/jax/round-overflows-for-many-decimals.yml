id: round-overflows-for-many-decimals
repo: jax-ml/jax
slug: round-overflows-for-many-decimals
writtenBy: model
title: jnp.round returns NaN when decimals is very large
package: jax
since: 0.2.0
fixedIn: 0.8.0
documentation: >-
  `jnp.round` multiplied by `10 ** decimals`, which overflows from 39 decimals on in float32, so it returned NaN where
  the input should come back unchanged.
workaround: >-
  Skip the rounding when `decimals` is beyond the precision of the dtype.
reproduction: |
  import jax.numpy as jnp

  rounded = jnp.round(jnp.float32(1.5), 40)
  assert rounded == 1.5, f"{rounded}, not 1.5"
references:
  - https://github.com/jax-ml/jax/issues/31689
tags: [numpy]
backgroundTag: known-bug
