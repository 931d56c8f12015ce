id: median-keepdims-without-axis-drops-dimensions
repo: jax-ml/jax
slug: median-keepdims-without-axis-drops-dimensions
writtenBy: model
title: jnp.median and jnp.quantile return one dimension for keepdims=True with axis=None
package: jax
since: 0.4.7
fixedIn: 0.4.26
documentation: >-
  With `keepdims=True` and no `axis`, `jnp.median`, `jnp.quantile` and `jnp.percentile` gave the shape `(1,)`
  whatever the rank of the input, where NumPy keeps an axis of size 1 for each.
workaround: >-
  Leave `keepdims` out, and reshape the result to `(1,) * x.ndim`.
reproduction: |
  import jax.numpy as jnp

  middle = jnp.median(jnp.arange(15.0).reshape(3, 5), keepdims=True)
  assert middle.tolist() == [[7.0]], f"{middle.tolist()}, not [[7.0]]"
references:
  - https://github.com/jax-ml/jax/pull/20251
tags: [numpy]
backgroundTag: known-bug
