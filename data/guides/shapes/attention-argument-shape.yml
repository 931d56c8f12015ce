id: "dea48c652e96"
repo: jax-ml/jax
slug: attention-argument-shape
writtenBy: model
errorMessage: "{name} shape should be {expected}: but got {shape}"
errorClass: ValueError
documentation: >-
  `jax.nn.dot_product_attention` reads `key` as `(batch, length, heads, head size)` and checks the
  other arguments against it. `value` must have exactly that shape, and `query` the same batch and
  head size. A `-1` in the expected shape means any size.
triggerScenarios: >-
  Values with a different head size from the keys. A cache in which only one of keys and values was
  extended. Keys with batch size 1 used for a batch of queries.
solutions:
  - >-
    If keys and values are shared by the batch, expand both to the query's batch size with
    `jnp.broadcast_to`.
  - >-
    If the values have a smaller head size, pad their last axis with zeros and slice the output
    back, which wastes some computation.
  - >-
    If the lengths differ, slice or update keys and values together.
exampleFix: |
  import jax
  import jax.numpy as jnp

  query = jnp.ones((3, 4, 2, 8))
  memory = jnp.full((1, 6, 2, 8), 2.0)

  # before
  out = jax.nn.dot_product_attention(query, memory, memory)

  # after
  memory = jnp.broadcast_to(memory, (query.shape[0], *memory.shape[1:]))
  out = jax.nn.dot_product_attention(query, memory, memory)
  assert out.shape == (3, 4, 2, 8) and jnp.allclose(out, 2.0)
tags: [nn]
backgroundTag: shape-mismatch
