id: "03c35324ea47"
repo: jax-ml/jax
slug: shape-with-negative-size
writtenBy: model
errorMessage: "{function} {argument} must have every element be {bound}, got {value}."
errorClass: TypeError
documentation: >-
  A size in a shape is negative, or zero where it must be positive. The message names the primitive,
  so `jnp.zeros`, `jnp.ones` and `jnp.full` appear as `broadcast_in_dim`. The offending
  shape is at the end.
triggerScenarios: >-
  A padding length computed as `limit - length` for an input longer than the limit. A `-1` used to
  mean "keep this size", which works in `reshape` but not when creating an array. A window or stride
  of 0.
solutions:
  - >-
    Truncate the input to the limit before computing how much to pad. This discards the excess;
    raise the limit if you need it.
  - >-
    Replace `-1` with the actual size, such as `x.shape[0]`.
exampleFix: |
  import jax.numpy as jnp

  tokens = jnp.array([4, 5, 6, 7, 8])
  limit = 4

  # before
  padding = jnp.zeros(limit - len(tokens), dtype=jnp.int32)

  # after
  tokens = tokens[:limit]
  padding = jnp.zeros(limit - len(tokens), dtype=jnp.int32)
  assert jnp.concatenate([tokens, padding]).tolist() == [4, 5, 6, 7]
tags: [numpy, lax]
backgroundTag: value-out-of-range
