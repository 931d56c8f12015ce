id: partition-misplaces-unsigned-zero
repo: jax-ml/jax
slug: partition-misplaces-unsigned-zero
writtenBy: model
title: jnp.partition loses the zeros of an unsigned integer array
package: jax
since: 0.4.3
fixedIn: 0.4.31
documentation: >-
  `jnp.partition` found the smallest elements by negating the array, which for unsigned integers ranks 0 as the
  largest. Zeros vanished from the result, and other values were repeated.
workaround: >-
  Cast to a wider signed type first, or use `jnp.sort`.
reproduction: |
  import jax.numpy as jnp

  parted = jnp.partition(jnp.array([9, 0, 4, 7], "uint8"), 0)
  assert parted[0] == 0, f"{parted} does not start with the smallest element, 0"
references:
  - https://github.com/jax-ml/jax/pull/22288
tags: [numpy]
backgroundTag: known-bug
