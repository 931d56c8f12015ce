id: clipped-index-gradient-lost-under-vmap
repo: jax-ml/jax
slug: clipped-index-gradient-lost-under-vmap
writtenBy: model
title: x.at[i].get(mode="clip") has a zero gradient under vmap when the index is out of bounds
package: jax
since: 0.4.9
fixedIn: 0.5.0
documentation: >-
  A scalar index with `mode="clip"` was turned into a dynamic slice, whose batched backward pass assumes that the
  index is in bounds. The value was right, but the clipped element got no gradient.
workaround: >-
  Clip the index yourself: `x[jnp.clip(i, 0, len(x) - 1)]`.
reproduction: |
  import jax
  import jax.numpy as jnp

  def total(table):
      return jax.vmap(lambda i: table.at[i].get(mode="clip"))(jnp.array([0, 9])).sum()

  gradient = jax.grad(total)(jnp.zeros(3)).tolist()
  assert gradient == [1, 0, 1], f"{gradient}, not [1, 0, 1]"
references:
  - https://github.com/jax-ml/jax/issues/25878
tags: [indexing, autodiff]
backgroundTag: known-bug
