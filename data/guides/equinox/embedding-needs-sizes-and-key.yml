id: "21f8cad63921"
repo: patrick-kidger/equinox
slug: embedding-needs-sizes-and-key
writtenBy: model
errorMessage: "Must provide `eqx.nn.Embedding(num_embeddings=..., embedding_size=..., key=...)` if not providing the weight directly."
errorClass: ValueError
documentation: >-
  An embedding is built either from a ready table, or from two sizes and a PRNG key. One of the last
  three is missing.
triggerScenarios: '`eqx.nn.Embedding(vocab_size, width)`, as it is written in PyTorch.'
solutions:
  - cause: The constructor got no key, or no size.
    fix: Pass both sizes and `key=key`. For pretrained vectors, pass only `weight=table`.
    example: |
      import equinox as eqx
      import jax

      # before
      eqx.nn.Embedding(5, 2)

      # after
      embedding = eqx.nn.Embedding(5, 2, key=jax.random.key(0))
      assert (embedding(3) == embedding.weight[3]).all()
tags: [layers]
backgroundTag: missing-argument
