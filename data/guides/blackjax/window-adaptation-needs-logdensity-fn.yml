id: window-adaptation-needs-logdensity-fn
repo: blackjax-devs/blackjax
slug: window-adaptation-needs-logdensity-fn
writtenBy: model
errorMessage: "window_adaptation() missing 1 required positional argument: 'logdensity_fn'"
errorClass: TypeError
documentation: >-
  BlackJAX 1.0 renamed `logprob_fn` to `logdensity_fn`. The old keyword is collected among the kernel's
  extra parameters, so Python reports the new one as missing.
solutions:
  - cause: The target is passed as `logprob_fn=`.
    fix: >-
      Rename the keyword to `logdensity_fn`. Code of that age needs two more changes: `num_steps` belongs
      to `run`, and `run` returns `(state, parameters), info`, from which you build the sampler with `blackjax.nuts(logdensity,
      **parameters)`.
    example: |
      import blackjax
      import jax
      import jax.numpy as jnp

      def logdensity(x):
          return -0.5 * jnp.sum((x - 3.0) ** 2)

      key = jax.random.key(0)

      # before
      warmup = blackjax.window_adaptation(blackjax.nuts, logprob_fn=logdensity)

      # after
      warmup = blackjax.window_adaptation(blackjax.nuts, logdensity_fn=logdensity)
      (state, parameters), _ = warmup.run(key, jnp.zeros(2))
      assert jnp.allclose(parameters["inverse_mass_matrix"], 1.0, atol=0.5)
references:
  - https://github.com/pymc-devs/pymc/issues/6921
tags: [mcmc]
backgroundTag: removed-api
