id: "61071fcbdcac"
repo: google-deepmind/dm-haiku
slug: non-none-prngkey-required
writtenBy: model
errorMessage: "You must pass a non-None PRNGKey to init and/or apply if you make use of random numbers."
symptoms:
  - Haiku dropout fails when the key is None
  - hk.next_rng_key fails after without_apply_rng
  - sampling inside a Haiku model has no randomness to use
documentation: >-
  The model asked for a PRNG key, and the running `init` or `apply` has none to split. Dropout and
  sampling ask on every call; most weight initializers ask during `init`.
solutions:
  - cause: >-
      The model draws random numbers, but `apply` got `None` or was wrapped in `hk.without_apply_rng`.
    fix: >-
      Remove `hk.without_apply_rng` and pass a fresh key at each step: `net.apply(params, key, x)`. For
      evaluation, skip dropout with `if is_training:`; a rate of 0 is not enough, since
      `hk.next_rng_key()` still runs.
    sign: >-
      The key is asked for during `apply`.
    when: {function: apply_fn, unless: {frames: haiku/_src/initializers.py}}
    example: |
      import haiku as hk
      import jax
      import jax.numpy as jnp

      def forward(x):
          return hk.dropout(hk.next_rng_key(), 0.5, x)

      x = jnp.ones(32)

      # before
      hk.without_apply_rng(hk.transform(forward)).apply({}, x)

      # after
      y = hk.transform(forward).apply({}, jax.random.key(0), x)
      assert set(y.tolist()) == {0.0, 2.0}
  - cause: >-
      `init` was given `None`, and the weights start out random.
    fix: >-
      Give it a key: `net.init(jax.random.key(0), x)`.
    sign: >-
      The key is asked for during `init`.
    when:
      - {frames: haiku/_src/initializers.py}
      - {function: init_fn, unless: {function: apply_fn}}
    only: {function: init_fn}
    example: |
      import haiku as hk
      import jax
      import jax.numpy as jnp

      net = hk.transform(lambda x: hk.Linear(1)(x))
      x = jnp.ones(3)

      # before
      params = net.init(None, x)

      # after
      params = net.init(jax.random.key(0), x)
      assert jnp.allclose(net.apply(params, None, x), params["linear"]["w"].sum(), atol=1e-6)
tags: [modules, random]
backgroundTag: missing-random-key
