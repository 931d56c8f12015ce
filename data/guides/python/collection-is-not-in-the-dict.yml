id: collection-is-not-in-the-dict
repo: google/flax
slug: collection-is-not-in-the-dict
writtenBy: model
errorMessage: "'params'"
wordings:
  - "'batch_stats'"
errorClass: KeyError
needsEvidence: true
documentation: >-
  Linen's `init` returns a dict with one entry for each collection that the model used. `apply` returns only
  the collections listed in `mutable`.
solutions:
  - cause: >-
      The dict has no `"params"` level: it was taken off already, or never there.
    fix: >-
      Index with `["params"]` only once, on what Linen's `init` returned. Haiku's `init` and `state.params`
      give the parameters themselves, and a checkpoint has the keys that it was saved with.
    sign: >-
      The failing line looks up `"params"` in a model's variables.
    when:
      - {text: "'params'", source: ['variables["params"]', "variables['params']"]}
      - {text: "'params'", source: ['["params"]', "['params']"], whose: reader, paste: [jax, jnp, lax,
         nnx, flax, optax, haiku, numpyro, eqx, equinox, value_and_grad, opt_state, apply_fn]}
      - {text: "'params'", source: ['["params"]', "['params']"], whose: reader,
         variables: [': float32[', '{float32[', ': int32[']}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      model, x = nn.Dense(1, kernel_init=nn.initializers.ones), jnp.ones((1, 3))
      key = jax.random.key(0)
      variables = model.init(key, x)["params"]

      # before
      params = variables["params"]

      # after
      params = variables
      assert params["bias"].tolist() == [0.0]
  - cause: >-
      The dict has no `"batch_stats"` collection.
    fix: >-
      Read it from the whole result of `init`, not from its `"params"`, and list it in `mutable` to get it
      back from `apply`. A model in which no `BatchNorm` ran has none.
    sign: >-
      The failing line looks up `"batch_stats"`.
    when: {text: "'batch_stats'", source: ['["batch_stats"]', "['batch_stats']"]}
    example: |
      import jax
      import jax.numpy as jnp
      from flax import linen as nn

      variables = nn.BatchNorm(use_running_average=True).init(jax.random.key(0), jnp.ones((1, 1)))
      params = variables["params"]

      # before
      stats = params["batch_stats"]

      # after
      stats = variables["batch_stats"]
      assert stats["var"].tolist() == [1.0]
tags: [linen]
backgroundTag: linen-variables
