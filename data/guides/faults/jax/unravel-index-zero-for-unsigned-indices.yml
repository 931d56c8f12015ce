id: unravel-index-zero-for-unsigned-indices
repo: jax-ml/jax
slug: unravel-index-zero-for-unsigned-indices
writtenBy: model
title: jnp.unravel_index returns zeros for unsigned indices
package: jax
since: 0.3.10
fixedIn: 0.7.2
documentation: >-
  `jnp.unravel_index` compared unsigned indices with -1, which wraps round to the largest value, so it took each of
  them for out of range and clipped it to 0.
workaround: >-
  Convert the indices with `astype(int)` first.
reproduction: |
  import jax.numpy as jnp

  place = [int(i) for i in jnp.unravel_index(jnp.uint32(7), (3, 4))]
  assert place == [1, 3], f"{place}, not [1, 3]"
references:
  - https://github.com/jax-ml/jax/commit/a192b7251553bfc8e64f46879eccbcbf44263110
tags: [numpy, indexing]
backgroundTag: known-bug
