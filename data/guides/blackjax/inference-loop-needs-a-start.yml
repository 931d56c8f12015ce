id: "8147261603dc"
repo: blackjax-devs/blackjax
slug: inference-loop-needs-a-start
writtenBy: model
errorMessage: "Either `initial_state` or `initial_position` must be provided."
errorClass: ValueError
documentation: >-
  `run_inference_algorithm` has no way to guess the shape of your parameters. It starts from a position,
  which it passes to the sampler's `init`, or from a ready state.
solutions:
  - cause: No starting point was given.
    fix: >-
      Add `initial_position=`, or `initial_state=` with the state from a warm-up. Spell out the keyword:
      a fourth positional argument is taken as a state.
    example: |
      import blackjax
      import jax
      import jax.numpy as jnp
      from blackjax.util import run_inference_algorithm

      def logdensity(x):
          return -0.5 * jnp.sum((x - 3.0) ** 2)

      key = jax.random.key(0)
      mala = blackjax.mala(logdensity, 0.5)

      # before
      run_inference_algorithm(key, mala, 2000)

      # after
      _, (states, _) = run_inference_algorithm(key, mala, 2000, initial_position=jnp.zeros(2))
      assert jnp.allclose(states.position[200:].mean(0), 3.0, atol=0.3)
tags: [inference-tools]
