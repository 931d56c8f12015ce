id: geometric-returns-largest-integer
repo: jax-ml/jax
slug: geometric-returns-largest-integer
writtenBy: model
title: jax.random.geometric now and then returns the largest integer
package: jax
since: 0.4.9
fixedIn: 0.10.2
documentation: >-
  When its uniform draw was exactly 0, `jax.random.geometric` took the logarithm of it and returned the largest value
  of the integer type. That is about one sample in 8 million for a float32 `p`, and far more for 16-bit floats.
workaround: >-
  Replace those samples: `jnp.where(x == jnp.iinfo(x.dtype).max, 1, x)`.
reproduction: |
  import jax
  import jax.numpy as jnp

  trials = jax.random.geometric(jax.random.key(5), jnp.float16(0.5), (20_000,))
  assert trials.max() < 100, f"one sample is {trials.max()}"
references:
  - https://github.com/jax-ml/jax/issues/38007
tags: [random]
backgroundTag: known-bug
