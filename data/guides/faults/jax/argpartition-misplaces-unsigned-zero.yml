id: argpartition-misplaces-unsigned-zero
repo: jax-ml/jax
slug: argpartition-misplaces-unsigned-zero
writtenBy: model
title: jnp.argpartition ranks 0 as the largest value of an unsigned integer array
package: jax
since: 0.4.4
fixedIn: 0.4.31
documentation: >-
  `jnp.argpartition` found the smallest elements by negating the array, which wraps round for every unsigned integer
  but 0. The indices of zeros were put among those of the largest values.
workaround: >-
  Cast to a wider signed type first, or use `jnp.argsort`.
reproduction: |
  import jax.numpy as jnp

  order = jnp.argpartition(jnp.array([9, 0, 4, 7], "uint8"), 0)
  assert order[0] == 1, f"the smallest element is said to be at {order[0]}, not 1"
references:
  - https://github.com/jax-ml/jax/pull/22288
tags: [numpy]
backgroundTag: known-bug
