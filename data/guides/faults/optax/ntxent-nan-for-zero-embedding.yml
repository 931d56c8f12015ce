id: ntxent-nan-for-zero-embedding
repo: google-deepmind/optax
slug: ntxent-nan-for-zero-embedding
writtenBy: model
title: optax.losses.ntxent returns NaN when an embedding is all zeros
package: optax
since: 0.2.3
fixedIn: 0.2.4
documentation: >-
  `ntxent` divided each embedding by its norm with no lower bound, so a single row of zeros made the loss of the whole
  batch NaN.
workaround: >-
  Leave rows of zeros, such as padding, out of the batch together with their labels.
reproduction: |
  import jax.numpy as jnp
  import optax

  embeddings = jnp.array([[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [0.0, 1.0]])
  loss = optax.losses.ntxent(embeddings, jnp.array([0, 0, 1, 1]))
  assert jnp.allclose(loss, jnp.log(3.0) / 2, atol=1e-3), f"the loss is {loss}"
references:
  - https://github.com/google-deepmind/optax/commit/75fb5dbc27df11343a61d13bf52ecd23158b5ca3
tags: [losses]
backgroundTag: known-bug
