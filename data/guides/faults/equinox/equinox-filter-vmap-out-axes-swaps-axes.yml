id: equinox-filter-vmap-out-axes-swaps-axes
repo: patrick-kidger/equinox
slug: equinox-filter-vmap-out-axes-swaps-axes
writtenBy: model
title: "eqx.filter_vmap returns axes in the wrong order when out_axes is not 0 or 1"
package: equinox
since: 0.9.0
fixedIn: 0.11.9
documentation: >-
  `filter_vmap` swapped the batch axis with the one at `out_axes` instead of moving it there. Outputs with three or
  more axes came out transposed for any position but the first two.
workaround: >-
  Keep the default `out_axes`, and call `jnp.moveaxis(out, 0, axis)` on the result.
reproduction: |
  import equinox as eqx
  import jax.numpy as jnp

  images = jnp.zeros((5, 2, 3))
  out = eqx.filter_vmap(jnp.sin, out_axes=-1)(images)
  assert out.shape == (2, 3, 5), f"{out.shape}, not (2, 3, 5)"
references:
  - https://github.com/patrick-kidger/equinox/issues/900
tags: [vmap]
backgroundTag: known-bug
