id: linen-attention-decode-fails-with-x64
repo: google/flax
slug: linen-attention-decode-fails-with-x64
writtenBy: model
errorMessage: "index arguments to dynamic_update_slice must be integers of the same type, got {types}"
errorClass: TypeError
shared: true
package: flax
since: 0.2.2
fixedIn: 0.8.0
when: {frames: flax/linen/attention.py}
documentation: >-
  `nn.MultiHeadDotProductAttention` with `decode=True` failed when `jax_enable_x64` was on. It indexed its cache with
  an `int32` position beside Python zeros, which had become `int64`.
workaround: >-
  After `init`, cast each `cache_index` in the `cache` collection to `jnp.int64`.
reproduction: |
  import flax.linen as nn
  import jax
  import jax.numpy as jnp

  jax.config.update("jax_enable_x64", True)
  attention = nn.SelfAttention(num_heads=1, decode=True)
  tokens = jnp.ones((1, 3, 2), "float32")
  variables = attention.init(jax.random.PRNGKey(0), tokens)
  _, changed = attention.apply(variables, tokens[:, :1], mutable=["cache"])
  assert changed["cache"]["cache_index"] == 1
references:
  - https://github.com/google/flax/pull/3571
tags: [linen, layers]
backgroundTag: known-bug
