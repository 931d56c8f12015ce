id: "e20d48b28748"
repo: google/flax
slug: embed-input-must-be-integers
writtenBy: model
errorMessage: "Input type must be an integer or unsigned integer."
errorClass: ValueError
symptoms:
  - Flax embedding fails on float token ids
  - initializing a language model with jnp.ones as dummy input fails
  - nn.Embed lookup rejects my tokens
documentation: >-
  An embedding layer got input that does not have an integer dtype. It looks rows up by index, in
  Linen and NNX alike, and does not round floats.
solutions:
  - cause: >-
      The token ids are floats, often because the dummy input is `jnp.ones(shape)`.
    fix: >-
      Create the dummy with `dtype=jnp.int32`. Convert real ids with `ids.astype(jnp.int32)` only if they
      are whole numbers: scaled values would collapse to a few rows, and continuous features belong in a
      dense layer. If a cast to `bfloat16` or `float16` made them floats, leave the ids out of it, since it
      rounds those above 256 or 2048. Turn one-hot rows into ids with `argmax(-1)`.
    example: |
      import jax.numpy as jnp
      from flax import linen as nn

      variables = {"params": {"embedding": jnp.array([[5.0], [7.0]])}}

      # before
      nn.Embed(2, 1).apply(variables, jnp.ones(1))

      # after
      assert nn.Embed(2, 1).apply(variables, jnp.ones(1, dtype=jnp.int32)).tolist() == [[7.0]]
tags: [linen, layers]
backgroundTag: wrong-argument-type
