id: smc-state-has-no-lmbda
repo: blackjax-devs/blackjax
slug: smc-state-has-no-lmbda
writtenBy: model
errorMessage: "'TemperedSMCState' object has no attribute 'lmbda'"
errorClass: AttributeError
documentation: >-
  BlackJAX 1.3 renamed the exponent of the likelihood in tempered SMC from `lmbda` to `tempering_param`.
  It still runs from 0 at the prior to 1 at the posterior.
solutions:
  - cause: The loop's condition uses the old name.
    fix: >-
      Write `state.tempering_param < 1`. The keyword of the sampler's `step` was renamed in the same way.
    example: |
      import blackjax
      import jax.numpy as jnp

      state = blackjax.tempered_smc.init(jnp.zeros((100, 2)))

      # before
      unfinished = state.lmbda < 1

      # after
      assert state.tempering_param == 0.0
references:
  - https://github.com/blackjax-devs/blackjax/pull/801
  - https://github.com/pymc-devs/pymc-extras/pull/621
tags: [mcmc]
backgroundTag: removed-api
