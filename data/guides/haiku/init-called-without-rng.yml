id: "fc6ae6f8e3e9"
repo: google-deepmind/dm-haiku
slug: init-called-without-rng
writtenBy: model
errorMessage: "Init must be called with an RNG as the first argument, the required signature is: `init(rng, *a, **k)`. The object was of type {type(rng)}: {rng}"
errorClass: ValueError
documentation: >-
  The first argument of `init` is the key from which the initial weights are drawn. Haiku accepts one
  JAX key, a Python integer or `None` there, and got something else. `hk.without_apply_rng` does not
  change `init`.
solutions:
  - cause: >-
      The first argument of `init` is the sample input or a plain seed, and not a key.
    fix: >-
      Call `net.init(jax.random.key(0), x)`. A dict such as Flax's `{"params": key}` does not work here:
      pass the key itself.
    sign: >-
      What stood in the key's place is not an array of keys.
    when: {text: Init must be called, unless: {text: [PRNGKeyArray, 'dtype=key', 'dtype=uint32']}}
    example: |
      import haiku as hk
      import jax
      import jax.numpy as jnp

      net = hk.transform(lambda x: hk.Linear(1, w_init=jnp.ones)(x))
      key, x = jax.random.key(0), jnp.ones((2, 3))

      # before
      params = net.init(x)

      # after
      params = net.init(key, x)
      assert net.apply(params, None, x).tolist() == [[3.0], [3.0]]
  - cause: The whole result of `jax.random.split` was passed as one key.
    fix: >-
      Unpack it first: `key, init_key = jax.random.split(key)`. For one set of parameters per key, use
      `jax.vmap(net.init, in_axes=(0, None))(keys, x)`.
    sign: The object is an array of keys, or of large integers in two columns.
    when: {text: [PRNGKeyArray, dtype=key]}
    example: |
      import haiku as hk
      import jax
      import jax.numpy as jnp

      net = hk.transform(lambda x: hk.Linear(1, w_init=jnp.ones)(x))
      key, x = jax.random.key(0), jnp.ones((2, 3))

      # before
      params = net.init(jax.random.split(key), x)

      # after
      key, init_key = jax.random.split(key)
      params = net.init(init_key, x)
      assert net.apply(params, None, x).tolist() == [[3.0], [3.0]]
tags: [transforms, random]
backgroundTag: missing-random-key
