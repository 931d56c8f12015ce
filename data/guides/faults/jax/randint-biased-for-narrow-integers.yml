id: randint-biased-for-narrow-integers
repo: jax-ml/jax
slug: randint-biased-for-narrow-integers
writtenBy: model
title: jax.random.randint is not uniform for 8-bit and 16-bit dtypes
package: jax
since: 0.2.0
fixedIn: 0.7.2
documentation: >-
  `jax.random.randint` did its modular arithmetic in the requested dtype, so with 8 or 16 bits some values came up far
  more often than others unless the range was small or a power of two.
workaround: >-
  Sample as `int32` and convert the result with `astype`.
reproduction: |
  import jax
  import numpy as np

  draws = jax.random.randint(jax.random.key(1), (100_000,), 0, 200, dtype="uint8")
  share = (np.asarray(draws) < 50).mean()
  assert abs(share - 0.25) < 0.01, f"{share:.0%} of the draws are in the lowest quarter"
references:
  - https://github.com/jax-ml/jax/issues/27742
tags: [random]
backgroundTag: known-bug
