id: "903f69b8349f"
repo: patrick-kidger/equinox
slug: dropout-requires-a-key
writtenBy: model
errorMessage: "Dropout requires a key when running in non-deterministic mode."
errorClass: RuntimeError
symptoms:
  - Equinox model with dropout fails at evaluation
  - forgot to switch the Equinox model to inference mode
  - Equinox attention with dropout_p fails without randomness
documentation: >-
  Equinox has no global random state, and a new model starts in training mode. Each call of a dropout
  layer with `p` above zero therefore needs a key, until the model is switched to inference.
triggerScenarios: >-
  Calling `self.dropout(x)`, a `Sequential` that holds dropout, or `MultiheadAttention` with `dropout_p`,
  without `key=`.
solutions:
  - cause: Dropout is active and the call passes no key.
    fix: >-
      To train, pass `key=` down to the layer, with a fresh key for each step and each example. To evaluate,
      call the result of `model = eqx.nn.inference_mode(model)`; it returns a copy.
    sign: The traceback ends in a `Dropout` that your code or a `Sequential` calls.
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      dropout = eqx.nn.Dropout(0.5)
      x = jnp.ones((2, 8))

      # before
      jax.vmap(dropout)(x)

      # after
      keys = jax.random.split(jax.random.key(0), len(x))
      training = jax.vmap(dropout)(x, key=keys)
      assert set(training.ravel().tolist()) == {0.0, 2.0}
      assert (jax.vmap(eqx.nn.inference_mode(dropout))(x) == x).all()
  - cause: An attention layer was built with `dropout_p`, which hides a dropout inside it.
    fix: >-
      Call it as `attention(q, k, v, key=key)` in training; this `key` is the PRNG key. For
      evaluation pass `inference=True`, or use `eqx.nn.inference_mode(model)`.
    sign: The traceback goes through `_attention.py`.
    when: {frames: [equinox/nn/_attention.py, equinox/nn/attention.py]}
    only: {frames: [equinox/nn/_attention.py, equinox/nn/attention.py]}
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      key = jax.random.key(0)
      attention = eqx.nn.MultiheadAttention(1, 2, dropout_p=0.1, key=key)
      x = jnp.eye(2)

      # before
      attention(x, x, x)

      # after
      plain = eqx.nn.MultiheadAttention(1, 2, key=key)
      assert jnp.allclose(attention(x, x, x, inference=True), plain(x, x, x))
tags: [layers]
backgroundTag: missing-random-key
