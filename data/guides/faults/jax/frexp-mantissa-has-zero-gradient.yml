id: frexp-mantissa-has-zero-gradient
repo: jax-ml/jax
slug: frexp-mantissa-has-zero-gradient
writtenBy: model
title: The gradient of the mantissa from jnp.frexp is zero
package: jax
since: 0.2.0
fixedIn: 0.6.1
documentation: >-
  `jnp.frexp` took the mantissa out of the number's bits, so its derivative was 0 where it should be `2 ** -exponent`.
workaround: >-
  Take only the exponent `e` from `jnp.frexp`, and compute the mantissa as `x * 2.0 ** -e`.
reproduction: |
  import jax
  import jax.numpy as jnp
  import numpy as np

  slope = jax.grad(lambda x: jnp.frexp(x)[0])(12.0)
  assert np.isclose(slope, 1 / 16), f"{slope}, not 0.0625"
references:
  - https://github.com/jax-ml/jax/commit/3e585c68328a31a019458cce22a2b828ed6f4ffa
tags: [numpy, autodiff]
backgroundTag: known-bug
