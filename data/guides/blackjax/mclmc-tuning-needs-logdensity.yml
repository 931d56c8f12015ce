id: "2cc7d4f70d2d"
repo: blackjax-devs/blackjax
slug: mclmc-tuning-needs-logdensity
writtenBy: model
errorMessage: "logdensity_fn is required. Pass the log-density function of the target distribution."
errorClass: ValueError
documentation: >-
  The MCLMC kernel has not carried its target since BlackJAX 1.6, so the tuner must be told the log-density.
  The parameter defaults to `None`, but is not optional.
solutions:
  - cause: >-
      `mclmc_find_L_and_step_size` is called without `logdensity_fn`.
    fix: >-
      Add `logdensity_fn=`, and pass the result of `blackjax.mclmc.build_kernel()` as `mclmc_kernel`.
      Three values come back: the state, the tuned parameters and the number of steps spent.
    example: |
      import blackjax
      import jax
      import jax.numpy as jnp
      from blackjax.util import run_inference_algorithm

      def logdensity(x):
          return -0.5 * jnp.sum((x - 3.0) ** 2)

      key = jax.random.key(0)
      state = blackjax.mclmc.init(jnp.zeros(2), logdensity, key)
      kernel = blackjax.mclmc.build_kernel()

      # before
      blackjax.mclmc_find_L_and_step_size(kernel, 2000, state, key)

      # after
      state, tuned, _ = blackjax.mclmc_find_L_and_step_size(
          kernel, 2000, state, key, logdensity_fn=logdensity
      )
      mclmc = blackjax.mclmc(logdensity, **tuned._asdict())
      _, (states, _) = run_inference_algorithm(key, mclmc, 2000, initial_state=state)
      assert jnp.allclose(states.position[200:].mean(0), 3.0, atol=0.3)
references:
  - https://github.com/blackjax-devs/blackjax/pull/862
tags: [mcmc]
