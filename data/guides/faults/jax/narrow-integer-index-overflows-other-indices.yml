id: narrow-integer-index-overflows-other-indices
repo: jax-ml/jax
slug: narrow-integer-index-overflows-other-indices
writtenBy: model
title: Indexing with a Python int beside an int8 or int16 scalar reads the wrong element
package: jax
since: 0.4.9
fixedIn: 0.8.1
documentation: >-
  In `x[i, j]` with a Python integer and a scalar array of a narrow integer type, the Python integer was converted to
  that type. One that did not fit wrapped round and chose another element.
workaround: >-
  Convert the narrow index first: `x[i, j.astype(int)]`.
reproduction: |
  import jax.numpy as jnp

  table = jnp.arange(600).reshape(300, 2)
  entry = table[260, jnp.int8(1)]
  assert entry == 521, f"{entry}, not 521"
references:
  - https://github.com/jax-ml/jax/issues/31396
tags: [indexing, dtypes]
backgroundTag: known-bug
