id: "9f304d656b46"
repo: jax-ml/jax
slug: iteration-over-a-single-key
writtenBy: model
errorMessage: "iteration over a 0-d key array"
wordings:
  - "iteration over a 0-d single PRNG key"
errorClass: TypeError
symptoms:
  - unpacking a random key into two fails
  - forgot to split before key, subkey =
  - cannot loop over the result of jax.random.key
documentation: >-
  Python tried to unpack or loop over one typed key. Such a key is a scalar with shape `()`, unlike
  the two-element array that `jax.random.PRNGKey` returns, so there is nothing to iterate over.
triggerScenarios: >-
  `jax.random.split` is missing from a line like `key, subkey = key`. One key was passed where a
  sequence of keys is expected. Older code unpacks the two words of a raw key.
solutions:
  - fix: >-
      Split first, into as many keys as you will use: `jax.random.split(key, n)` can be unpacked or
      looped over. If you need the integers inside the key, iterate over `jax.random.key_data(key)`.
exampleFix: |
  import jax

  key = jax.random.key(0)
  sizes = [2, 3]

  # before
  biases = [jax.random.normal(k, (n,)) for k, n in zip(key, sizes)]

  # after
  keys = jax.random.split(key, len(sizes))
  biases = [jax.random.normal(k, (n,)) for k, n in zip(keys, sizes)]
  assert [b.shape for b in biases] == [(2,), (3,)]
tags: [random]
backgroundTag: prng-key-misuse
