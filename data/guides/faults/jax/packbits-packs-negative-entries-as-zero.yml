id: packbits-packs-negative-entries-as-zero
repo: jax-ml/jax
slug: packbits-packs-negative-entries-as-zero
writtenBy: model
title: jnp.packbits packs negative integers as 0 bits
package: jax
since: 0.2.0
fixedIn: 0.6.1
documentation: >-
  `jnp.packbits` set a bit only for entries above zero, where NumPy sets it for every entry that is not zero.
workaround: >-
  Pack `a != 0` in place of `a`.
reproduction: |
  import jax.numpy as jnp

  packed = jnp.packbits(jnp.array([0, 0, 0, 0, 0, -3, 0, 2]))
  assert packed.tolist() == [5], f"{packed}, not [5]"
references:
  - https://github.com/jax-ml/jax/commit/261141615dd3fe2b15f7c886acb290b6e9de09ea
tags: [numpy]
backgroundTag: known-bug
