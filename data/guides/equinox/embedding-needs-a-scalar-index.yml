id: "d734e91b4e72"
repo: patrick-kidger/equinox
slug: embedding-needs-a-scalar-index
writtenBy: model
errorMessage: "`eqx.nn.Embedding()(x)` should be called with a scalar index `x`. Use `jax.vmap` if you would like to index with multiple values."
errorClass: ValueError
symptoms:
  - Equinox embedding fails on a sequence of tokens
  - cannot look up a batch of ids in an eqx embedding table
  - embedding a whole sentence at once fails in Equinox
documentation: '`eqx.nn.Embedding` looks up one token per call. The index must have shape `()`.'
triggerScenarios: Passing a sequence of token ids, or one id with shape `(1,)`.
solutions:
  - cause: The layer was given several indices at once.
    fix: >-
      Use `jax.vmap(self.embedding)(tokens)` for a sequence, and `vmap` the whole model for a batch.
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      embedding = eqx.nn.Embedding(5, 2, key=jax.random.key(0))
      tokens = jnp.array([3, 0, 3])

      # before
      embedding(tokens)

      # after
      assert (jax.vmap(embedding)(tokens) == embedding.weight[tokens]).all()
tags: [layers]
backgroundTag: wrong-rank
