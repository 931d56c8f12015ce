id: optimizer-is-not-callable
repo: google-deepmind/optax
slug: optimizer-is-not-callable
writtenBy: model
errorMessage: "'GradientTransformationExtraArgs' object is not callable"
wordings:
  - "'GradientTransformation' object is not callable"
  - "GradientTransformationExtraArgs(init={init}, update={update}) is not a callable object"
errorClass: TypeError
documentation: >-
  `optax.adam(1e-3)` is a finished optimizer. This code wants the factory, `optax.adam`, so that it can supply
  the settings itself; or it calls the optimizer in place of one of its two functions.
solutions:
  - cause: A finished optimizer is called.
    fix: >-
      To make its state, write `tx.init(params)`; to take a step, `tx.update(grads, opt_state, params)`. If
      a library makes the call, pass it `optax.adam` without parentheses.
    sign: The failing line calls the optimizer.
    example: |
      import jax.numpy as jnp
      import optax

      params = {"w": jnp.array([1.0, 2.0])}
      grads = {"w": jnp.array([0.5, -0.5])}
      tx = optax.adam(0.1)

      # before
      opt_state = tx(params)

      # after
      opt_state = tx.init(params)
      updates, opt_state = tx.update(grads, opt_state)
      assert jnp.allclose(updates["w"], jnp.array([-0.1, 0.1]), atol=1e-5)
  - cause: '`inject_hyperparams` was given a finished optimizer.'
    fix: >-
      Pass the factory, and the settings in a second call: `optax.inject_hyperparams(optax.adam)(learning_rate=1e-3)`.
    sign: The traceback goes through `inject_hyperparams`.
    when: {function: inject_hyperparams}
    only: {paste: [inject_hyperparams, optax/schedules]}
    example: |
      import jax.numpy as jnp
      import optax

      # before
      tx = optax.inject_hyperparams(optax.adam(0.5))

      # after
      tx = optax.inject_hyperparams(optax.adam)(learning_rate=0.5)
      assert tx.init(jnp.ones(2)).hyperparams["learning_rate"] == 0.5
tags: [optimizers]
backgroundTag: optimizer-contract
