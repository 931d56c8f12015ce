id: rmh-takes-no-sigma
repo: blackjax-devs/blackjax
slug: rmh-takes-no-sigma
writtenBy: model
errorMessage: "rmh_as_top_level_api() got an unexpected keyword argument 'sigma'"
errorClass: TypeError
documentation: >-
  `blackjax.rmh` took the scale of a Gaussian step in release 0.9.6. It is now the general Metropolis-Hastings
  sampler, and takes a function that proposes the next position.
solutions:
  - cause: The code asks `rmh` for a Gaussian random walk.
    fix: >-
      Use `blackjax.additive_step_random_walk.normal_random_walk(logdensity, sigma)`. A vector `sigma`
      holds standard deviations.
    example: |
      import blackjax
      import jax
      import jax.numpy as jnp
      from blackjax.util import run_inference_algorithm

      def logdensity(x):
          return -0.5 * jnp.sum((x - 3.0) ** 2)

      key = jax.random.key(0)

      # before
      walk = blackjax.rmh(logdensity, sigma=jnp.ones(2))

      # after
      walk = blackjax.additive_step_random_walk.normal_random_walk(logdensity, jnp.ones(2))
      _, (states, _) = run_inference_algorithm(key, walk, 5000, initial_position=jnp.zeros(2))
      assert jnp.allclose(states.position[200:].mean(0), 3.0, atol=0.3)
references:
  - https://github.com/blackjax-devs/blackjax/pull/159
tags: [mcmc]
backgroundTag: removed-api
