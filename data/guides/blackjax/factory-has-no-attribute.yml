id: factory-has-no-attribute
repo: blackjax-devs/blackjax
slug: factory-has-no-attribute
writtenBy: model
errorMessage: "'GenerateSamplingAPI' object has no attribute '{name}'"
errorClass: AttributeError
documentation: >-
  Names such as `blackjax.nuts` and `blackjax.mala` are factories. Uncalled, they offer the low-level
  `init` and `build_kernel`, but no `step` and no `kernel`.
solutions:
  - cause: The factory was not called.
    fix: >-
      Create the sampler first, as in `blackjax.mala(logdensity, step_size)`, and use the `step` of the
      result.
    sign: The missing name is `step`.
    when: {value: name, holds: step}
    example: |
      import blackjax
      import jax
      import jax.numpy as jnp

      def logdensity(x):
          return -0.5 * jnp.sum((x - 3.0) ** 2)

      key = jax.random.key(0)

      # before
      step = blackjax.mala.step

      # after
      mala = blackjax.mala(logdensity, 0.01)
      state, info = mala.step(key, mala.init(jnp.zeros(2)))
      assert info.is_accepted and jnp.allclose(state.logdensity, logdensity(state.position))
  - cause: The code uses `kernel()`, the name that BlackJAX 0.9.6 had for it.
    fix: >-
      Call `build_kernel()`. The function that it returns takes the log-density and the sampler's parameters
      at every step.
    sign: The missing name is `kernel`.
    when: {value: name, holds: kernel}
    example: |
      import blackjax
      import jax
      import jax.numpy as jnp

      def logdensity(x):
          return -0.5 * jnp.sum((x - 3.0) ** 2)

      key = jax.random.key(0)
      state = blackjax.mala.init(jnp.zeros(2), logdensity)

      # before
      kernel = blackjax.mala.kernel()

      # after
      kernel = blackjax.mala.build_kernel()
      new, _ = kernel(key, state, logdensity, 0.01)
      expected, _ = blackjax.mala(logdensity, 0.01).step(key, state)
      assert jnp.allclose(new.position, expected.position)
tags: [mcmc]
backgroundTag: wrong-argument-type
