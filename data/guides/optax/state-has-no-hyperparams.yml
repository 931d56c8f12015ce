id: state-has-no-hyperparams
repo: google-deepmind/optax
slug: state-has-no-hyperparams
writtenBy: model
errorMessage: "'tuple' object has no attribute 'hyperparams'"
errorClass: AttributeError
symptoms:
  - cannot read the current learning rate from the optimizer state
  - changing the learning rate during training fails in Optax
  - logging the learning rate of a chained optimizer fails
documentation: >-
  Only `optax.inject_hyperparams` puts the learning rate into the optimizer's state. A plain optimizer or
  an `optax.chain` has a tuple for a state.
solutions:
  - cause: >-
      The optimizer is not wrapped in `inject_hyperparams`, or the wrapped one sits inside a chain.
    fix: >-
      Build it as `optax.inject_hyperparams(optax.adam)(learning_rate=1e-3)`. Inside a chain, index its position,
      as in `opt_state[1].hyperparams["learning_rate"]`.
    example: |
      import jax.numpy as jnp
      import optax

      params = jnp.ones(2)

      # before
      tx = optax.chain(optax.clip(1.0), optax.adam(0.5))
      tx.init(params).hyperparams["learning_rate"]

      # after
      tx = optax.chain(optax.clip(1.0), optax.inject_hyperparams(optax.adam)(learning_rate=0.5))
      assert tx.init(params)[1].hyperparams["learning_rate"] == 0.5
tags: [optimizers]
backgroundTag: optimizer-contract
