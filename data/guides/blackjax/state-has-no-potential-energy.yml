id: state-has-no-potential-energy
repo: blackjax-devs/blackjax
slug: state-has-no-potential-energy
writtenBy: model
errorMessage: "'HMCState' object has no attribute 'potential_energy'"
wordings:
  - "'HMCState' object has no attribute 'potential_energy_grad'"
errorClass: AttributeError
documentation: >-
  From BlackJAX 1.0 the state of HMC and NUTS stores the log-density and its gradient. The potential energy
  that it held before is the same quantity with the opposite sign.
solutions:
  - cause: The code reads a field of BlackJAX 0.9.
    fix: >-
      Use `-state.logdensity`, and `state.logdensity_grad` negated for the gradient. If the old code already
      negated the energy to get a log-probability, remove that minus.
    example: |
      import blackjax
      import jax
      import jax.numpy as jnp

      def logdensity(x):
          return -0.5 * jnp.sum((x - 3.0) ** 2)

      key = jax.random.key(0)
      state = blackjax.nuts(logdensity, 0.5, jnp.ones(2)).init(jnp.zeros(2))

      # before
      energy = state.potential_energy

      # after
      energy = -state.logdensity
      assert energy == 9.0
references:
  - https://github.com/pymc-devs/pymc/issues/6921
tags: [mcmc]
backgroundTag: removed-api
