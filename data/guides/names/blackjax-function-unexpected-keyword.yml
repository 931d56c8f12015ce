id: blackjax-function-unexpected-keyword
repo: blackjax-devs/blackjax
slug: blackjax-function-unexpected-keyword
writtenBy: model
errorMessage: "{function}() got an unexpected keyword argument '{name}'"
errorClass: TypeError
documentation: >-
  The BlackJAX function that was called takes no such keyword in your release. Many signatures changed in
  1.0.0, and some again in 1.6.
solutions:
  - cause: >-
      The call comes from a tutorial or package for another BlackJAX, or has a typo.
    fix: >-
      Rename the keyword to the one in your BlackJAX's signature; the whole traceback, pasted, shows which
      releases took yours. `logprob_fn`, for one, has been `logdensity_fn` since 1.0.0.
    example: |
      import blackjax
      import jax.numpy as jnp

      logdensity = lambda x: -0.5 * jnp.sum(x**2)

      # before
      state = blackjax.mcmc.hmc.init(jnp.array([2.0]), logprob_fn=logdensity)

      # after
      state = blackjax.mcmc.hmc.init(jnp.array([2.0]), logdensity_fn=logdensity)
      assert state.logdensity == -2.0 and state.logdensity_grad.tolist() == [-2.0]
tags: [mcmc]
backgroundTag: missing-name
