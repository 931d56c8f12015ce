id: ldexp-gradient-is-zero
repo: jax-ml/jax
slug: ldexp-gradient-is-zero
writtenBy: model
title: The gradient of jnp.ldexp is zero
package: jax
since: 0.2.4
fixedIn: 0.4.34
documentation: >-
  `jnp.ldexp` worked on the bits of its argument, through which no derivative flows, so its gradient was 0 instead
  of `2 ** n`.
workaround: >-
  Write `x * 2.0 ** n`.
reproduction: |
  import jax
  import jax.numpy as jnp

  slope = jax.grad(lambda x: jnp.ldexp(x, 3))(1.5)
  assert jnp.isclose(slope, 8), f"the slope is {slope}, not 8"
references:
  - https://github.com/jax-ml/jax/pull/23923
tags: [autodiff, numpy]
backgroundTag: known-bug
