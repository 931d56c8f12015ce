id: "df40f9e27f38"
repo: jax-ml/jax
slug: attention-query-heads-multiple
writtenBy: model
errorMessage: "The number of query heads must be a multiple of key/value heads, but got {query_heads} vs {kv_heads}"
errorClass: ValueError
documentation: >-
  `jax.nn.dot_product_attention` shares each key/value head among an equal number of query heads. It
  reads the head count from the second axis from the end. If the two numbers look like sequence
  lengths, your arrays have heads and length the other way round.
triggerScenarios: >-
  Arrays in the `(batch, heads, length, head size)` order that PyTorch uses. Head counts that do not
  divide, such as 12 and 8.
solutions:
  - >-
    Put length before heads with `jnp.swapaxes(x, 1, 2)` on query, key and value. Do so for
    self-attention too, where the wrong order raises nothing and gives wrong results.
  - >-
    Choose a number of key/value heads that divides the number of query heads.
exampleFix: |
  import jax
  import jax.numpy as jnp

  query = jnp.ones((1, 2, 5, 8))  # (batch, heads, length, head size)
  memory = jnp.ones((1, 2, 7, 8))

  # before
  out = jax.nn.dot_product_attention(query, memory, memory)

  # after
  q, kv = jnp.swapaxes(query, 1, 2), jnp.swapaxes(memory, 1, 2)
  out = jax.nn.dot_product_attention(q, kv, kv)
  assert out.shape == (1, 5, 2, 8)
tags: [nn]
backgroundTag: indivisible-size
