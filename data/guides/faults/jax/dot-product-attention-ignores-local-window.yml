id: dot-product-attention-ignores-local-window
repo: jax-ml/jax
slug: dot-product-attention-ignores-local-window
writtenBy: model
title: jax.nn.dot_product_attention ignores local_window_size when there is no other mask
package: jax
since: 0.4.34
fixedIn: 0.8.2
documentation: >-
  Without `mask`, `is_causal` or sequence lengths, the XLA implementation of `jax.nn.dot_product_attention` skipped
  all masking, so each position attended to the whole sequence whatever `local_window_size` was.
workaround: >-
  Also pass a mask that hides nothing: `mask=jnp.ones((1, 1, T, S), bool)`.
reproduction: |
  import jax
  import jax.numpy as jnp
  import numpy as np

  values = jnp.arange(4.0).reshape(1, 4, 1, 1)
  same = jnp.ones_like(values)
  out = jax.nn.dot_product_attention(same, same, values, local_window_size=(1, 0)).ravel()
  assert np.allclose(out, [0, 0.5, 1.5, 2.5]), f"{out}, not [0. 0.5 1.5 2.5]"
references:
  - https://github.com/jax-ml/jax/commit/099f0a170820c182495da50705017b11ff46d989
tags: [nn]
backgroundTag: known-bug
