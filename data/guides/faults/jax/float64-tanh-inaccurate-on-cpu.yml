id: float64-tanh-inaccurate-on-cpu
repo: jax-ml/jax
slug: float64-tanh-inaccurate-on-cpu
writtenBy: model
title: jnp.tanh is inaccurate in float64 on the CPU in the yanked JAX 0.4.32
package: jax
since: 0.4.32
fixedIn: 0.4.33
documentation: >-
  jaxlib 0.4.32 replaced the CPU's double-precision `tanh` with an approximation that gave wrong results.
  Simulations in `float64` moved far from their reference values.
workaround: >-
  Compute it as `2 * jax.nn.sigmoid(2 * x) - 1`, which loses relative accuracy only near 0, or go back to jax and
  jaxlib 0.4.31.
references:
  - https://github.com/jax-ml/jax/issues/23590
tags: [numpy, cpu]
backgroundTag: known-bug
