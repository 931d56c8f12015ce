id: "2ce2b50ee37d"
repo: blackjax-devs/blackjax
slug: meads-chains-do-not-divide-into-folds
writtenBy: model
errorMessage: "num_chains ({num_chains}) must be divisible by num_folds ({num_folds})."
errorClass: ValueError
documentation: >-
  MEADS splits the chains into folds of equal size, and tunes each fold from the statistics of another.
  There are four folds by default.
solutions:
  - cause: The number of chains is not a multiple of the number of folds.
    fix: >-
      Round `num_chains` up to a multiple of `num_folds`, and give `run` as many initial positions.
    example: |
      import blackjax
      import jax
      import jax.numpy as jnp

      def logdensity(x):
          return -0.5 * jnp.sum((x - 3.0) ** 2)

      key = jax.random.key(0)

      # before
      warmup = blackjax.meads_adaptation(logdensity, num_chains=62)

      # after
      warmup = blackjax.meads_adaptation(logdensity, num_chains=64)
      positions = jax.random.normal(jax.random.key(1), (64, 2))
      (states, _), _ = warmup.run(key, positions, 300)
      assert jnp.allclose(states.position.mean(0), 3.0, atol=0.5)
tags: [mcmc]
