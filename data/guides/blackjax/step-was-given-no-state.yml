id: step-was-given-no-state
repo: blackjax-devs/blackjax
slug: step-was-given-no-state
writtenBy: model
errorMessage: "not enough values to unpack (expected 3, got {got})"
wordings:
  - "too many values to unpack (expected 3)"
errorClass: ValueError
needsEvidence: true
documentation: >-
  The HMC and NUTS kernels unpack their state into a position, its log-density and the gradient. They
  received something else in its place.
solutions:
  - cause: A bare position, or the whole result of the previous step, is passed as the state.
    fix: >-
      Start from `state = sampler.init(position)` and continue with `state, info = sampler.step(key, state)`.
      With `run_inference_algorithm`, pass a position as `initial_position=`.
    sign: The failing line unpacks `state` in BlackJAX.
    when: {frames: [blackjax/mcmc/hmc.py, blackjax/mcmc/nuts.py, blackjax/mcmc/mala.py], caller: logdensity_grad
        = state}
    example: |
      import blackjax
      import jax
      import jax.numpy as jnp

      def logdensity(x):
          return -0.5 * jnp.sum((x - 3.0) ** 2)

      key = jax.random.key(0)
      hmc = blackjax.hmc(logdensity, 0.1, jnp.ones(2), 5)

      # before
      hmc.step(key, jnp.zeros(2))

      # after
      state = hmc.init(jnp.zeros(2))
      state, info = hmc.step(key, state)
      assert info.is_accepted and jnp.allclose(state.logdensity, logdensity(state.position))
tags: [mcmc]
backgroundTag: wrong-argument-type
