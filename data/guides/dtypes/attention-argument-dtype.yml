id: "2f14645db436"
repo: jax-ml/jax
slug: attention-argument-dtype
writtenBy: model
errorMessage: "{name} dtype should be {expected}, but got {dtype}"
errorClass: ValueError
documentation: >-
  `jax.nn.dot_product_attention` does not convert its arguments. `query` and `value` must have the
  dtype of `key`, `mask` must be boolean, and sequence lengths must be `int32`. The first word says
  which argument broke the rule.
triggerScenarios: >-
  A mask of zeros and ones from a tokeniser or `jnp.tril`. Rotary embeddings or a normalisation
  computed in `float32` for only some of query, key and value. A cache kept in a narrower dtype.
solutions:
  - >-
    Convert a mask of zeros and ones with `.astype(bool)`; true means that the position may be
    attended to.
  - >-
    If the mask is additive, with 0 and large negative numbers, pass it as `bias`. Casting it to
    `bool` would invert its meaning.
  - >-
    Cast query, key and value to one dtype just before the call.
exampleFix: |
  import jax
  import jax.numpy as jnp

  x = jnp.arange(3.0).reshape(1, 3, 1, 1)
  mask = jnp.tril(jnp.ones((3, 3)))

  # before
  out = jax.nn.dot_product_attention(x, x, x, mask=mask)

  # after
  out = jax.nn.dot_product_attention(x, x, x, mask=mask.astype(bool))
  assert out[0, 0, 0, 0] == 0  # the first position sees only itself
tags: [nn, dtypes]
backgroundTag: dtype-mismatch
