id: cond-keeps-closed-over-arrays-alive
repo: jax-ml/jax
slug: cond-keeps-closed-over-arrays-alive
writtenBy: model
title: lax.cond and lax.switch leak the arrays that their branches close over
package: jax
since: 0.3.14
fixedIn: 0.4.31
documentation: >-
  A cache held strong references to the branch functions of `cond` and `switch`, so the arrays that they closed over
  were not freed. Memory grew with each new closure.
workaround: >-
  Pass large arrays to the branches as operands, instead of closing over them.
reproduction: |
  import gc

  import jax
  import jax.numpy as jnp

  def pick(table):
      return float(jax.lax.cond(False, lambda: table.min(), lambda: table.max()))

  for offset in range(3):
      pick(jnp.arange(777.0) + offset)
  gc.collect()
  kept = sum(array.shape == (777,) for array in jax.live_arrays())
  assert kept == 0, f"{kept} of 3 tables are still in memory"
references:
  - https://github.com/jax-ml/jax/issues/12719
tags: [control-flow]
backgroundTag: known-bug
