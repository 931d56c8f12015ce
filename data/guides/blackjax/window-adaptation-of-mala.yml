id: window-adaptation-of-mala
repo: blackjax-devs/blackjax
slug: window-adaptation-of-mala
writtenBy: model
errorMessage: "build_kernel.<locals>.kernel() takes 4 positional arguments but 5 were given"
errorClass: TypeError
needsEvidence: true
documentation: >-
  Window adaptation calls the kernel with a step size and an inverse mass matrix. MALA's kernel has no
  parameter for the matrix.
solutions:
  - cause: >-
      `window_adaptation` was given `blackjax.mala`.
    fix: >-
      Warm up `blackjax.hmc` with `num_integration_steps=1`, which is MALA with a mass matrix. Keep sampling
      with `blackjax.hmc` too, because its step size is on another scale than that of `blackjax.mala`.
    sign: The call comes from BlackJAX's adaptation code.
    when: {frames: [blackjax/adaptation]}
    example: |
      import blackjax
      import jax
      import jax.numpy as jnp
      from blackjax.util import run_inference_algorithm

      def logdensity(x):
          return -0.5 * jnp.sum((x - 3.0) ** 2)

      key = jax.random.key(0)

      # before
      blackjax.window_adaptation(blackjax.mala, logdensity).run(key, jnp.zeros(2))

      # after
      warmup = blackjax.window_adaptation(blackjax.hmc, logdensity, num_integration_steps=1)
      (state, parameters), _ = warmup.run(jax.random.key(1), jnp.zeros(2))
      hmc = blackjax.hmc(logdensity, **parameters)
      _, (states, _) = run_inference_algorithm(key, hmc, 2000, initial_state=state)
      assert jnp.allclose(states.position[200:].mean(0), 3.0, atol=0.3)
tags: [mcmc]
backgroundTag: unsupported-feature
