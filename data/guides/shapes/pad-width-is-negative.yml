id: "b6f1d4c49892"
repo: jax-ml/jax
slug: pad-width-is-negative
writtenBy: model
errorMessage: "index can't contain negative values"
errorClass: ValueError
documentation: >-
  A width given to `jnp.pad` is below zero. Despite the wording, which comes from NumPy, no index is
  involved: `pad` can only add elements.
triggerScenarios: >-
  Sequences are padded by `max_length - len(x)`, and one of them is longer than `max_length`.
solutions:
  - >-
    Cut the array to the target length before padding it, or raise the target if no data may be
    lost.
  - >-
    `jax.lax.pad` accepts negative widths, and removes that many elements.
exampleFix: |
  import jax.numpy as jnp

  tokens, length = jnp.arange(5), 3

  # before
  jnp.pad(tokens, (0, length - len(tokens)))

  # after
  kept = tokens[:length]
  assert jnp.pad(kept, (0, length - len(kept))).tolist() == [0, 1, 2]
tags: [numpy]
backgroundTag: value-out-of-range
