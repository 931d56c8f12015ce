id: sampling-algorithm-is-not-callable
repo: blackjax-devs/blackjax
slug: sampling-algorithm-is-not-callable
writtenBy: model
errorMessage: "'SamplingAlgorithm' object is not callable"
errorClass: TypeError
documentation: >-
  `blackjax.nuts(...)` and the other samplers return a pair of functions, `init` and `step`. The pair
  was used where the transition function is meant.
solutions:
  - cause: >-
      `.step` is missing.
    fix: >-
      Call `sampler.step(key, state)`, and give `sampler.step` to `jax.jit` or to your inference loop.
      It returns the new state together with an info object.
    example: |
      import blackjax
      import jax
      import jax.numpy as jnp

      def logdensity(x):
          return -0.5 * jnp.sum((x - 3.0) ** 2)

      key = jax.random.key(0)
      mala = blackjax.mala(logdensity, 0.5)
      state = mala.init(jnp.zeros(2))

      # before
      state, info = mala(key, state)

      # after
      def step(state, key):
          state, info = mala.step(key, state)
          return state, state.position

      _, draws = jax.lax.scan(step, state, jax.random.split(key, 2000))
      assert jnp.allclose(draws[200:].mean(0), 3.0, atol=0.3)
tags: [mcmc]
backgroundTag: wrong-argument-type
