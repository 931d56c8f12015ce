id: random-sample-has-repeats
repo: jax-ml/jax
slug: random-sample-has-repeats
writtenBy: model
title: A random sample has repeated items and misses others
symptoms:
  - jax.random.choice returns duplicates
  - same index is picked twice
  - minibatch has the same example several times
  - an epoch covers only 63 percent of the data
  - train and test split overlap
  - fewer positions are masked than I asked for
  - subsample has fewer unique rows than its size
  - sampling with replacement by accident
  - randint indices are not distinct
  - weighted selection of k items repeats the likeliest one
  - some examples are never seen in training
documentation: >-
  `jax.random.choice`, `randint` and `categorical` draw each item independently by default, so an item can come up
  again. Drawing `n` times from `n` items reaches only about 63% of them.
diagnostic:
  text: >-
    Run this on the indices of one draw, and then on those of a whole epoch, with `n` as the number of items. Any
    repeat means that they were drawn with replacement, or in separate draws that can overlap.
  setup: |
    import jax
    import jax.numpy as jnp

    n = 100
    indices = jax.random.choice(jax.random.key(0), n, (100,))
  code: |
    distinct = jnp.unique(indices).size
    print("drawn", indices.size, "distinct", distinct)
    print("repeats", indices.size - distinct, "never drawn", n - distinct)
solutions:
  - cause: >-
      `jax.random.choice` is left at its default of `replace=True`, or the indices come from `jax.random.randint`.
    sign: >-
      A single draw has repeats.
    fix: >-
      Call `jax.random.choice(key, n, (k,), replace=False)`, where `k` is at most `n`. It shuffles all `n` items, so
      it costs more for a large population.
    example: |
      import jax

      key = jax.random.key(0)

      # before
      rows = jax.random.choice(key, 20, (15,)).tolist()
      assert len(set(rows)) == 15, f"15 draws gave {len(set(rows))} different rows"

      # after
      rows = jax.random.choice(key, 20, (15,), replace=False).tolist()
      assert len(set(rows)) == 15, f"15 draws gave {len(set(rows))} different rows"
  - cause: >-
      Each batch, or each part of a split, is drawn separately from the whole data set.
    sign: >-
      No single draw has repeats, but the draws together do.
    fix: >-
      Shuffle once with `jax.random.permutation(key, n)`, and cut the batches or the parts from that one order. Take
      a new key for each epoch. Scores from a test set that overlapped the training set are too good, and must be
      measured again.
    example: |
      import jax
      import jax.numpy as jnp

      key = jax.random.key(0)

      # before
      batches = jnp.stack([jax.random.choice(k, 40, (10,), replace=False) for k in jax.random.split(key, 4)])
      assert jnp.unique(batches).size == 40, f"the epoch covers {jnp.unique(batches).size} of 40 rows"

      # after
      batches = jax.random.permutation(key, 40).reshape(4, 10)
      assert jnp.unique(batches).size == 40, f"the epoch covers {jnp.unique(batches).size} of 40 rows"
  - cause: >-
      `jax.random.categorical` is asked for several items that should all differ.
    sign: >-
      The repeats are mostly the items with the largest logits.
    fix: >-
      Pass `replace=False` to `jax.random.categorical`. The chance that an item is included is then no longer
      proportional to its weight, so importance weights that assume this become wrong.
    example: |
      import jax
      import jax.numpy as jnp

      key, logits = jax.random.key(0), jnp.array([5.0, 0.0, 0.0, 0.0, 0.0])

      # before
      items = jax.random.categorical(key, logits, shape=(3,)).tolist()
      assert len(set(items)) == 3, f"the three items are {items}"

      # after
      items = jax.random.categorical(key, logits, shape=(3,), replace=False).tolist()
      assert len(set(items)) == 3, f"the three items are {items}"
tags: [random, training]
backgroundTag: repeated-randomness
