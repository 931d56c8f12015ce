id: layer-needs-a-key
repo: patrick-kidger/equinox
slug: layer-needs-a-key
writtenBy: model
errorMessage: "Linear.__init__() missing 1 required keyword-only argument: 'key'"
wordings:
  - "MLP.__init__() missing 1 required keyword-only argument: 'key'"
  - "Conv.__init__() missing 1 required keyword-only argument: 'key'"
  - "Conv1d.__init__() missing 1 required keyword-only argument: 'key'"
  - "Conv2d.__init__() missing 1 required keyword-only argument: 'key'"
  - "Conv3d.__init__() missing 1 required keyword-only argument: 'key'"
  - "ConvTranspose1d.__init__() missing 1 required keyword-only argument: 'key'"
  - "ConvTranspose2d.__init__() missing 1 required keyword-only argument: 'key'"
  - "GRUCell.__init__() missing 1 required keyword-only argument: 'key'"
  - "LSTMCell.__init__() missing 1 required keyword-only argument: 'key'"
  - "MultiheadAttention.__init__() missing 1 required keyword-only argument: 'key'"
errorClass: TypeError
symptoms:
  - cannot create an Equinox layer from its sizes alone
  - building eqx.nn.Linear as in PyTorch fails
  - Equinox constructor rejects a random key passed by position
documentation: >-
  An Equinox layer draws its initial weights when it is constructed, so it needs a PRNG key then.
  The key is accepted only by name.
triggerScenarios: >-
  `eqx.nn.Linear(2, 3)`, or `eqx.nn.Linear(2, 3, key)`, where the key is taken for `use_bias`.
solutions:
  - cause: The constructor was not given `key=`.
    fix: >-
      Write `eqx.nn.Linear(2, 3, key=key)`. Give each layer its own key from `jax.random.split`, or layers
      of one size start with equal weights.
    example: |
      import equinox as eqx
      import jax
      import jax.numpy as jnp

      key1, key2 = jax.random.split(jax.random.key(0))

      # before
      eqx.nn.Linear(2, 2, key1)

      # after
      first, second = eqx.nn.Linear(2, 2, key=key1), eqx.nn.Linear(2, 2, key=key2)
      assert not jnp.allclose(first.weight, second.weight)
tags: [layers, random]
backgroundTag: missing-random-key
