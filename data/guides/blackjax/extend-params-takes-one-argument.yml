id: extend-params-takes-one-argument
repo: blackjax-devs/blackjax
slug: extend-params-takes-one-argument
writtenBy: model
errorMessage: "extend_params() takes 1 positional argument but 2 were given"
errorClass: TypeError
shared: true
documentation: >-
  `extend_params` once took the number of particles first. It now gives each parameter a leading axis
  of size 1, which SMC reads as shared by all particles.
solutions:
  - cause: The number of particles is still passed.
    fix: Remove it, and pass only the dict of the kernel's parameters.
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
      parameters = blackjax.smc.extend_params(1000, {"step_size": 0.3})

      # after
      parameters = blackjax.smc.extend_params({"step_size": 0.3})
      smc = make_smc(parameters)
      state, _ = jax.jit(smc.step)(key, smc.init(particles), 1.0)
      assert abs(state.weights @ state.particles[:, 0] - 1.0) < 0.15
references:
  - https://github.com/blackjax-devs/sampling-book/pull/77
tags: [mcmc]
backgroundTag: removed-api
