id: "afccd53d15a2"
repo: google/flax
slug: autoregressive-cache-shape
writtenBy: model
errorMessage: "Autoregressive cache shape error, expected query shape {expected_shape} instead got {query.shape}."
wordings:
  - "Autoregressive cache shape error, expected key shape {expected_shape} instead got {key.shape}."
errorClass: ValueError
compare: shapes
documentation: >-
  With `decode=True`, `init` sees a full-length input to size the cache. Each later call must bring exactly
  one position, with the same batch size.
solutions:
  - cause: >-
      Several tokens, or another batch size, are fed to a decoding layer.
    fix: >-
      Feed `x[:, i:i + 1]` step by step with `mutable=["cache"]`, carrying the cache along. Use
      `decode=False` to process whole sequences.
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      layer = nn.MultiHeadDotProductAttention(1, decode=True, kernel_init=nn.initializers.ones)
      x = jnp.ones((1, 2, 1))
      variables = layer.init(jax.random.key(0), x)

      # before
      layer.apply(variables, x, mutable=["cache"])

      # after
      y, updates = layer.apply(variables, x[:, :1], mutable=["cache"])
      assert y.tolist() == [[[1.0]]] and updates["cache"]["cache_index"] == 1
tags: [linen, layers]
backgroundTag: shape-mismatch
