id: "e02fe8ee7d0c"
repo: blackjax-devs/blackjax
slug: waste-free-smc-with-mcmc-steps
writtenBy: model
errorMessage: "Can't use waste free SMC with a num_mcmc_steps parameter, set num_mcmc_steps = None"
errorClass: ValueError
documentation: >-
  Waste-free SMC keeps every state of its short chains as a particle, so their length follows from `p`:
  each makes `p - 1` moves. A separate number of steps would contradict that.
solutions:
  - cause: >-
      `num_mcmc_steps` is set, or is left at its default of 10.
    fix: >-
      Pass `num_mcmc_steps=None` explicitly. Control the length through `p`, which must divide the number
      of particles.
    example: |
      import blackjax
      import jax
      import jax.numpy as jnp
      from blackjax.smc.waste_free import waste_free_smc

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
      parameters = blackjax.smc.extend_params({"step_size": 0.3})
      strategy = waste_free_smc(1000, p=10)

      # before
      smc = make_smc(parameters, update_strategy=strategy)
      smc.step(key, smc.init(particles), 1.0)

      # after
      smc = make_smc(parameters, update_strategy=strategy, num_mcmc_steps=None)
      state, _ = jax.jit(smc.step)(key, smc.init(particles), 1.0)
      assert abs(state.weights @ state.particles[:, 0] - 1.0) < 0.15
tags: [mcmc]
backgroundTag: conflicting-arguments
