id: sampler-has-no-build-kernel
repo: blackjax-devs/blackjax
slug: sampler-has-no-build-kernel
writtenBy: model
errorMessage: "'SamplingAlgorithm' object has no attribute 'build_kernel'"
errorClass: AttributeError
documentation: >-
  `build_kernel` belongs to the factory `blackjax.nuts`. The object that calling the factory returns has
  its step size and mass matrix fixed, which leaves a warm-up nothing to tune.
solutions:
  - cause: A finished sampler was given to `window_adaptation`.
    fix: >-
      Pass `blackjax.nuts` without calling it, and create the sampler afterwards from the tuned parameters.
    example: |
      import blackjax
      import jax
      import jax.numpy as jnp

      def logdensity(x):
          return -0.5 * jnp.sum((x - 3.0) ** 2)

      key = jax.random.key(0)

      # before
      nuts = blackjax.nuts(logdensity, 0.5, jnp.ones(2))
      blackjax.window_adaptation(nuts, logdensity).run(key, jnp.zeros(2))

      # after
      warmup = blackjax.window_adaptation(blackjax.nuts, logdensity)
      (state, parameters), _ = warmup.run(key, jnp.zeros(2))
      nuts = blackjax.nuts(logdensity, **parameters)
      assert jnp.allclose(parameters["inverse_mass_matrix"], 1.0, atol=0.5)
tags: [mcmc]
backgroundTag: wrong-argument-type
