id: cpu-miscompiles-large-matmul-plus-addend
repo: jax-ml/jax
slug: cpu-miscompiles-large-matmul-plus-addend
writtenBy: model
title: jit on the CPU gives wrong numbers for some large matrix products that are followed by an addition
package: jax
since: 0.4.28
fixedIn: 0.4.29
documentation: >-
  XLA's CPU compiler fused some large matrix products with the operation after them wrongly, so a jitted function or
  gradient differed from the same code without `jit`. Smaller inputs were right.
workaround: >-
  Run the affected function without `jit`, or on smaller batches.
reproduction: |
  import jax
  import jax.numpy as jnp
  import numpy as np

  def cost(centre, points, slope, curvature):
      offsets = points - centre
      return jnp.mean(offsets @ slope + jnp.sum(offsets @ curvature * offsets, axis=1))

  slope, curvature = np.float32([2, 5, 9]), np.zeros((3, 3), "float32")
  points = jnp.ones((2**20, 3))
  gradient = jax.jit(jax.grad(lambda centre: cost(centre, points, slope, curvature)))(jnp.ones(3))
  assert np.allclose(gradient, -slope, rtol=1e-2), f"{gradient}, not {-slope}"
references:
  - https://github.com/openxla/xla/issues/13054
  - https://github.com/openxla/xla/pull/13301
tags: [xla, cpu]
backgroundTag: known-bug
