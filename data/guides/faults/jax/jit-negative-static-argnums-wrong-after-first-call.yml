id: jit-negative-static-argnums-wrong-after-first-call
repo: jax-ml/jax
slug: jit-negative-static-argnums-wrong-after-first-call
writtenBy: model
title: jax.jit with a negative static_argnums returns wrong results after the first call
package: jax
since: 0.4.30
fixedIn: 0.4.31
documentation: >-
  The fast dispatch path of `jit` did not resolve a negative position in `static_argnums`, so only the first call
  was sure to be right. A later one could give a wrong result, or fail with "Execution supplied 2 buffers but
  compiled program expected 1 buffers".
workaround: >-
  Give the position counted from the front, or use `static_argnames`.
reproduction: |
  import jax
  import jax.numpy as jnp

  def scale(x, factor):
      return x * factor

  results = [float(jax.jit(scale, static_argnums=-1)(jnp.float32(1), factor)) for factor in (2, 3, 4)]
  assert results == [2, 3, 4], f"{results}, not [2, 3, 4]"
references:
  - https://github.com/jax-ml/jax/commit/d7a22d37207e111001ea6d4500aaba42fed04e46
tags: [jit]
backgroundTag: known-bug
