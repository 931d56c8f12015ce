id: log10-of-ten-is-not-one
repo: jax-ml/jax
slug: log10-of-ten-is-not-one
writtenBy: model
title: jnp.log10(10) is not exactly 1
package: jax
since: 0.7.1
fixedIn: 0.7.2
documentation: >-
  `jnp.log10(10.0)` came out one rounding step away from 1, so comparing or truncating it gave the wrong answer.
workaround: >-
  Compare with a tolerance, or use `jnp.round` where the input is known to be a power of ten.
reproduction: |
  import jax
  import jax.numpy as jnp

  jax.config.update("jax_enable_x64", True)
  logs = [float(jnp.log10(jnp.array(10, dtype))) for dtype in ("float32", "float64")]
  assert logs == [1, 1], f"{logs}, not [1.0, 1.0]"
references:
  - https://github.com/jax-ml/jax/commit/af032974ac7bcd4a7fabb852cf880b61bd45ac92
tags: [numpy]
backgroundTag: known-bug
