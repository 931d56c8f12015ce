id: blackjax-lacks-a-name
repo: blackjax-devs/blackjax
slug: blackjax-lacks-a-name
writtenBy: model
errorMessage: "module 'blackjax' has no attribute '{name}'"
wordings:
  - "module 'blackjax.{submodule}' has no attribute '{name}'"
  - "cannot import name '{name}' from 'blackjax'"
  - "cannot import name '{name}' from 'blackjax.{submodule}'"
  - "No module named 'blackjax.{submodule}'"
errorClass: AttributeError
documentation: >-
  The installed BlackJAX has no such name or module. Its layout changed in 0.4.0, which dropped `inference`,
  and in 1.0.0, which dropped `kernels`.
solutions:
  - cause: >-
      The code follows another release of BlackJAX, or misspells the name.
    fix: >-
      Use the name that your BlackJAX has, or paste the error to get the releases that have the old one.
      Samplers and warm-ups are at the top level, as `blackjax.nuts` and `blackjax.window_adaptation`. What
      1.5 called `low_rank_window_adaptation` is `window_adaptation_low_rank` from 1.6.
    example: |
      import blackjax
      import jax.numpy as jnp

      logdensity = lambda x: -0.5 * jnp.sum(x**2)

      # before
      nuts = blackjax.kernels.nuts

      # after
      nuts = blackjax.nuts
      sampler = nuts(logdensity, step_size=0.1, inverse_mass_matrix=jnp.ones(1))
      assert sampler.init(jnp.array([2.0])).logdensity == -2.0
tags: [mcmc]
backgroundTag: missing-name
