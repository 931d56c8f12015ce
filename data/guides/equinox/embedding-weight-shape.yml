id: "f625b9666101"
repo: patrick-kidger/equinox
slug: embedding-weight-shape
writtenBy: model
errorMessage: "weight must have shape (num_embeddings, embedding_size)."
errorClass: ValueError
documentation: >-
  The third positional argument of `eqx.nn.Embedding` is `weight`, a ready table with one row for each
  token. What arrived there does not have the two sizes that you gave.
triggerScenarios: >-
  `eqx.nn.Embedding(vocab_size, width, key)` with the key passed by position, or pretrained vectors for
  another vocabulary.
solutions:
  - cause: The PRNG key was passed as the table, or the table has other sizes.
    fix: >-
      Write `key=key`. If you do mean to pass a table, give `weight=table` alone and let its shape set
      the sizes.
    example: |
      import equinox as eqx
      import jax

      key = jax.random.key(0)

      # before
      eqx.nn.Embedding(5, 2, key)

      # after
      embedding = eqx.nn.Embedding(5, 2, key=key)
      assert embedding.weight.shape == (5, 2) and (embedding(1) == embedding.weight[1]).all()
tags: [layers]
backgroundTag: shape-mismatch
