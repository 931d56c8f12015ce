id: run-inference-algorithm-has-no-progress-bar
repo: blackjax-devs/blackjax
slug: run-inference-algorithm-has-no-progress-bar
writtenBy: model
errorMessage: "run_inference_algorithm() got an unexpected keyword argument 'progress_bar'"
errorClass: TypeError
documentation: >-
  Since BlackJAX 1.6 the progress bar is a context manager around the call, and the sampling loop has
  no switch for it.
solutions:
  - cause: The call was written for BlackJAX 1.5 or earlier.
    fix: >-
      Drop the keyword. The bar comes back if you run the loop inside `with blackjax.progress_bar():`,
      which needs the `progress` extra.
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
      run_inference_algorithm(key, mala, 2000, initial_position=jnp.zeros(2), progress_bar=True)

      # after
      _, (states, _) = run_inference_algorithm(key, mala, 2000, initial_position=jnp.zeros(2))
      assert jnp.allclose(states.position[200:].mean(0), 3.0, atol=0.3)
tags: [inference-tools]
backgroundTag: removed-api
