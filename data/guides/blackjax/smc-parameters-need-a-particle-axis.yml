id: smc-parameters-need-a-particle-axis
repo: blackjax-devs/blackjax
slug: smc-parameters-need-a-particle-axis
writtenBy: model
errorMessage: "'float' object has no attribute 'shape'"
wordings:
  - "'int' object has no attribute 'shape'"
errorClass: AttributeError
needsEvidence: true
documentation: >-
  SMC looks at the first axis of every entry in `mcmc_parameters` to tell shared values from those given
  per particle. A Python number has no axes.
solutions:
  - cause: The kernel's parameters are passed as they would be to a single chain.
    fix: >-
      Wrap the dict in `blackjax.smc.extend_params`. Include the arrays: without the added axis, a mass
      matrix is read as one value for each particle.
    sign: The error is raised where SMC sorts the parameters.
    when: {frames: blackjax/smc, function: unshared_parameters_and_step_fn}
    example: |
      import blackjax
      import jax
      import jax.numpy as jnp

      def logprior(x):
          return -0.5 * jnp.sum(x**2)

      def loglikelihood(x):
          return -0.5 * jnp.sum((x - 2.0) ** 2)

      def make_smc(parameters, **options):
          return blackjax.tempered_smc(
              logprior, loglikelihood, blackjax.mala.build_kernel(), blackjax.mala.init,
              parameters, blackjax.smc.resampling.systematic, **options,
          )

      key = jax.random.key(0)
      particles = jax.random.normal(jax.random.key(1), (1000, 1))

      # before
      smc = make_smc({"step_size": 0.3})
      smc.step(key, smc.init(particles), 1.0)

      # after
      smc = make_smc(blackjax.smc.extend_params({"step_size": 0.3}))
      state, _ = jax.jit(smc.step)(key, smc.init(particles), 1.0)
      assert abs(state.weights @ state.particles[:, 0] - 1.0) < 0.15
references:
  - https://github.com/blackjax-devs/sampling-book/pull/56
tags: [mcmc]
backgroundTag: wrong-argument-type
