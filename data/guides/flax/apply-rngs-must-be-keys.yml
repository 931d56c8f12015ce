id: "1274a966fb7d"
repo: google/flax
slug: apply-rngs-must-be-keys
writtenBy: model
errorMessage: "The ``rngs`` argument passed to an apply function should be a ``jax.PRNGKey`` or a dictionary mapping strings to ``jax.PRNGKey``."
wordings:
  - "rngs should be a dictionary mapping strings to `jax.PRNGKey`."
errorClass: ValueError
documentation: >-
  Every value in the `rngs` dict must be exactly one key. A seed, `None` and a stack of keys are all
  refused.
solutions:
  - cause: >-
      A value in `rngs` is a seed, `None` or the unsplit result of `jax.random.split`.
    fix: >-
      Unpack first: `key, dropout_key = jax.random.split(key)`, then pass `rngs={"dropout": dropout_key}`.
      Leave an entry out when you have no key for it. Keys split per device belong inside `jax.pmap`.
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      model = nn.Dropout(0.5, deterministic=False)
      keys = jax.random.split(jax.random.key(0))

      # before
      model.apply({}, jnp.ones(16), rngs={"dropout": keys})

      # after
      key, dropout_key = keys
      y = model.apply({}, jnp.ones(16), rngs={"dropout": dropout_key})
      assert set(y.tolist()) == {0.0, 2.0}
  - cause: >-
      The keys are right, but Flax 0.3.4 refuses one that is a NumPy array. It relied on
      `isinstance(key, jnp.ndarray)`, which JAX 0.2.21 made false for those.
    fix: >-
      Convert each key with `jnp.asarray(key)` before `init` or `apply`. Flax accepts both kinds again
      from 0.3.5 on.
    sign: >-
      The project pins a Flax of 2021, as HyperNeRF does, and each key has shape `(2,)`.
    when: [{text: rngs should be a dictionary, release: flax<0.3.5}, {text: rngs should be a dictionary, paste: [hypernerf, nerfies]}]
    only: {text: rngs should be a dictionary}
    needs: an old release
references:
  - https://github.com/google/hypernerf/issues/2
  - https://github.com/google-research/xmcgan_image_generation/issues/8
tags: [linen, random]
backgroundTag: missing-random-key
