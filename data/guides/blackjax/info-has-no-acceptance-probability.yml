id: info-has-no-acceptance-probability
repo: blackjax-devs/blackjax
slug: info-has-no-acceptance-probability
writtenBy: model
errorMessage: "'NUTSInfo' object has no attribute 'acceptance_probability'"
wordings:
  - "'HMCInfo' object has no attribute 'acceptance_probability'"
errorClass: AttributeError
documentation: >-
  The diagnostics that a step returns had this field in BlackJAX 0.9.6. Release 1.0 calls it `acceptance_rate`.
solutions:
  - cause: The field has a new name.
    fix: >-
      Read `info.acceptance_rate`. It describes one transition, so average it over the chain to compare
      it with the warm-up's target.
    example: |
      import blackjax
      import jax
      import jax.numpy as jnp

      def logdensity(x):
          return -0.5 * jnp.sum((x - 3.0) ** 2)

      key = jax.random.key(0)
      nuts = blackjax.nuts(logdensity, 0.01, jnp.ones(2))
      state, info = nuts.step(key, nuts.init(jnp.zeros(2)))

      # before
      rate = info.acceptance_probability

      # after
      assert 0.99 < info.acceptance_rate <= 1.0
tags: [mcmc]
backgroundTag: removed-api
