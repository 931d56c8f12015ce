id: ldexp-overflows-for-large-exponent
repo: jax-ml/jax
slug: ldexp-overflows-for-large-exponent
writtenBy: model
title: jnp.ldexp returns inf for a large exponent although the result is finite
package: jax
since: 0.4.34
fixedIn: 0.6.1
documentation: >-
  `jnp.ldexp(x, n)` computed `2 ** n` by itself, so it overflowed from `n = 128` on in float32, however small `x` was.
workaround: >-
  Apply the exponent in two halves: `jnp.ldexp(jnp.ldexp(x, n // 2), n - n // 2)`.
reproduction: |
  import jax.numpy as jnp
  import numpy as np

  scaled = jnp.ldexp(jnp.float32(2.0**-120), 130)
  assert np.isclose(scaled, 1024, rtol=1e-4), f"{scaled}, not 1024"
references:
  - https://github.com/jax-ml/jax/issues/28040
tags: [numpy]
backgroundTag: known-bug
