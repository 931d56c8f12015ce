id: mclmc-build-kernel-takes-no-logdensity
repo: blackjax-devs/blackjax
slug: mclmc-build-kernel-takes-no-logdensity
writtenBy: model
errorMessage: "build_kernel() got an unexpected keyword argument 'logdensity_fn'"
wordings:
  - "build_kernel() got an unexpected keyword argument 'inverse_mass_matrix'"
errorClass: TypeError
shared: true
documentation: >-
  BlackJAX 1.6 moved the log-density and the inverse mass matrix of MCLMC from `build_kernel` to the kernel
  that it returns. `blackjax.mclmc(...)` is called as before.
solutions:
  - cause: The kernel is built in the style of BlackJAX 1.5.
    fix: >-
      Call `build_kernel()` without the two arguments, and pass them at each step: `kernel(key, state,
      logdensity_fn, inverse_mass_matrix, L, step_size)`. For tuning, give `mclmc_find_L_and_step_size`
      this kernel itself, with no lambda around it, and add `logdensity_fn=`.
    example: |
      import blackjax
      import jax
      import jax.numpy as jnp

      def logdensity(x):
          return -0.5 * jnp.sum((x - 3.0) ** 2)

      key = jax.random.key(0)
      state = blackjax.mclmc.init(jnp.zeros(2), logdensity, key)

      # before
      kernel = blackjax.mclmc.build_kernel(logdensity_fn=logdensity, inverse_mass_matrix=jnp.ones(2))

      # after
      kernel = blackjax.mclmc.build_kernel()
      new, _ = kernel(key, state, logdensity, jnp.ones(2), 1.0, 0.3)
      expected, _ = blackjax.mclmc(logdensity, L=1.0, step_size=0.3).step(key, state)
      assert jnp.allclose(new.position, expected.position)
references:
  - https://github.com/blackjax-devs/blackjax/pull/862
tags: [mcmc]
backgroundTag: removed-api
