id: embedding-lookup-gives-nan
repo: jax-ml/jax
slug: embedding-lookup-gives-nan
writtenBy: model
title: An embedding lookup returns NaN for some tokens
symptoms:
  - nnx.Embed or nn.Embed outputs nan
  - jnp.take returns nan
  - nan after adding special tokens to the tokenizer
  - model gives nan only for long sequences
  - no IndexError for a token id larger than the vocabulary
  - nan rows for some user or item ids
  - word vectors are nan for the pad or unknown token
  - position embedding is nan beyond max length
  - -100 labels in the decoder input give nan
  - recommender outputs nan for large ids
  - out-of-vocabulary index gives not a number
documentation: >-
  Flax's `Embed` looks rows up with `jnp.take`, which returns NaN for an index outside the table and raises no
  error. Plain indexing and `mode="clip"` return an edge row for such an index, which hides the mistake.
diagnostic:
  text: >-
    Run this on the ids of the whole data set, and again for the position table. Every id must be at least 0 and
    below the number of rows. If they are, and the table is not finite, an earlier update or the checkpoint is at
    fault.
  setup: |
    import jax.numpy as jnp
    from flax import nnx

    table = nnx.Embed(4, 2, rngs=nnx.Rngs(0)).embedding[...]
    ids = jnp.array([[0, 3, 4], [1, 4, 4]])
  code: |
    rows = table.shape[0]
    print("rows", rows, "ids from", ids.min(), "to", ids.max())
    print("outside the table:", jnp.unique(ids[(ids < 0) | (ids >= rows)])[:10])
    print("table finite:", jnp.isfinite(table).all())
solutions:
  - cause: >-
      The table was sized for the base vocabulary, and padding or other special tokens were added after it.
    sign: >-
      The ids outside the table start at the number of rows.
    fix: >-
      Set `num_embeddings` to the largest id plus 1, counting the added tokens. A pretrained table needs new rows
      appended, and so does the output layer that predicts the tokens.
    example: |
      import jax.numpy as jnp
      from flax import nnx

      words = {"a": 0, "b": 1, "c": 2}
      vocabulary = {**words, "<pad>": 3}
      ids = jnp.arange(4)

      # before
      embed = nnx.Embed(len(words), 2, rngs=nnx.Rngs(0))
      assert jnp.array_equal(embed(ids), embed.embedding[...]), f"the padding token gives {embed(ids)[3]}"

      # after
      embed = nnx.Embed(max(vocabulary.values()) + 1, 2, rngs=nnx.Rngs(0))
      assert jnp.array_equal(embed(ids), embed.embedding[...]), f"the padding token gives {embed(ids)[3]}"
  - cause: >-
      A sequence is longer than the table of learned positions.
    sign: >-
      The token ids are in range, and the NaN starts at one position in every long sequence.
    fix: >-
      Truncate the input to the table's length with `tokens[:max_length]`, or split it into windows of that length.
      The model then sees less context. A longer table has to be trained before its new rows mean anything.
    example: |
      import jax.numpy as jnp
      from flax import nnx

      max_length = 4
      positions = nnx.Embed(max_length, 2, rngs=nnx.Rngs(0))
      tokens = jnp.zeros(6, int)

      # before
      out = positions(jnp.arange(len(tokens)))
      assert jnp.array_equal(out, positions.embedding[...]), f"the last position gives {out[-1]}"

      # after
      out = positions(jnp.arange(len(tokens[:max_length])))
      assert jnp.array_equal(out, positions.embedding[...]), f"the last position gives {out[-1]}"
  - cause: >-
      Raw ids with gaps, or ids that start at 1, index a table that has one row for each distinct id.
    sign: >-
      The largest id is at least the number of rows, which equals the number of distinct ids.
    fix: >-
      Renumber them from 0 with `np.unique(ids, return_inverse=True)`. Save the list of distinct ids with the model,
      since evaluation must use the same numbering.
    example: |
      import jax.numpy as jnp
      import numpy as np
      from flax import nnx

      ids = np.array([10, 42, 10, 7])
      embed = nnx.Embed(len(np.unique(ids)), 2, rngs=nnx.Rngs(0))
      expected = embed.embedding[jnp.array([1, 2, 1, 0])]

      # before
      out = embed(jnp.asarray(ids))
      assert jnp.array_equal(out, expected), f"the first id gives {out[0]}"

      # after
      known, rows = np.unique(ids, return_inverse=True)
      out = embed(jnp.asarray(rows))
      assert jnp.array_equal(out, expected), f"the first id gives {out[0]}"
  - cause: >-
      Labels that mark ignored positions with `-100` are fed back in as decoder inputs.
    sign: >-
      The ids outside the table are negative.
    fix: >-
      Replace the marker with the padding id, using `jnp.where(ids == -100, pad_id, ids)`. Do so even if you see no
      NaN: in a table of 100 rows or more, `-100` counts from the end and selects a real token.
    example: |
      import jax.numpy as jnp
      from flax import nnx

      embed = nnx.Embed(8, 2, rngs=nnx.Rngs(0))
      ids, pad_id = jnp.array([5, -100]), 0

      # before
      out = embed(ids)
      assert jnp.array_equal(out[1], embed.embedding[pad_id]), f"the ignored position gives {out[1]}"

      # after
      out = embed(jnp.where(ids == -100, pad_id, ids))
      assert jnp.array_equal(out[1], embed.embedding[pad_id]), f"the ignored position gives {out[1]}"
tags: [layers, indexing, nnx]
backgroundTag: nan-or-inf
