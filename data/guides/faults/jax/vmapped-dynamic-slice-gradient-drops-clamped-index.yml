id: vmapped-dynamic-slice-gradient-drops-clamped-index
repo: jax-ml/jax
slug: vmapped-dynamic-slice-gradient-drops-clamped-index
writtenBy: model
title: The gradient of vmapped lax.dynamic_slice is wrong when a start index is out of bounds
package: jax
since: 0.2.26
fixedIn: 0.9.0
documentation: >-
  `lax.dynamic_slice` clamps a start index that is out of bounds, but under `vmap` its reverse-mode gradient assumed
  that no index was, and could lose the contribution of those slices. `dynamic_index_in_dim` and
  `dynamic_slice_in_dim` share the fault.
workaround: >-
  Clamp the start yourself: `jnp.clip(start, 0, length - size)`.
references:
  - https://github.com/jax-ml/jax/issues/34228
tags: [autodiff, vmap]
backgroundTag: known-bug
