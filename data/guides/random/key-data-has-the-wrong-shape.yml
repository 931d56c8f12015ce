id: "cc7d9d30cd8e"
repo: jax-ml/jax
slug: key-data-has-the-wrong-shape
writtenBy: model
errorMessage: "JAX encountered invalid PRNG key data: expected key_data.shape to end with {key_shape}; got shape={shape} for impl={impl}"
errorClass: TypeError
documentation: >-
  A raw key does not say which generator made it, so JAX reads it with the default one and checks
  the size of its last axis. The default `threefry2x32` uses two words, while `rbg` and `unsafe_rbg`
  use four. If the shape shown looks like your data, the array is not a key at all.
triggerScenarios: >-
  The key was made or saved under another `jax_default_prng_impl`, or with `impl=` in
  `jax.random.PRNGKey`. Arguments are in the wrong order, so an input landed in the key's position.
  A batch of raw keys was flattened or mapped over its last axis.
solutions:
  - cause: >-
      An array of data is in the key's position, because the key was omitted or the arguments are
      swapped.
    fix: >-
      Pass the key first, as in `jax.random.categorical(key, logits)` or NumPyro's `predictive(key,
      x)`, and check the argument order of your own functions on the way. A batch of raw keys must
      keep its last axis of 2.
    sign: The shape is no key's, or the failing line passes the key after another argument.
    when:
      - {text: got shape, unless: {text: ['(2,); got shape=(4,)', '(4,); got shape=(2,)']}}
      - source: [', key', ', subkey', ', rng']
        unless:
          - {text: '(4,); got shape=(2,)'}
          - {text: '(2,); got shape=(4,)', variables: 'uint32[4]'}
          - {text: '(2,); got shape=(4,)', paste: rbg}
          - {source: [(key, (subkey, (rng]}
    example: |
      import jax
      import jax.numpy as jnp

      key, data = jax.random.key(0), jnp.arange(5)

      # before
      jax.random.permutation(data, key)

      # after
      assert sorted(jax.random.permutation(key, data).tolist()) == [0, 1, 2, 3, 4]
  - cause: The raw key was probably made with another generator than the current default.
    fix: >-
      Check that the array is one key, and not data or two keys flattened together. Then name its
      generator: `jax.random.wrap_key_data(data, impl="rbg")` for four words, or `impl="threefry2x32"`
      for two. Or set `jax_default_prng_impl` at start-up, before any key is made or loaded.
    sign: The message expects `(2,)` and got `(4,)`, or the reverse.
    when:
      - {text: '(4,); got shape=(2,)'}
      - {text: '(2,); got shape=(4,)', variables: 'uint32[4]'}
      - {text: '(2,); got shape=(4,)', paste: rbg}
    only: {text: ['(4,)']}
    example: |
      import jax

      raw = jax.random.PRNGKey(0, impl="rbg")

      # before
      x = jax.random.uniform(raw)

      # after
      x = jax.random.uniform(jax.random.wrap_key_data(raw, impl="rbg"))
      assert x == jax.random.uniform(jax.random.key(0, impl="rbg"))
references:
  - https://github.com/jax-ml/jax/issues/17743
tags: [random]
backgroundTag: prng-key-misuse
