id: sampler-needs-inverse-mass-matrix
repo: blackjax-devs/blackjax
slug: sampler-needs-inverse-mass-matrix
writtenBy: model
errorMessage: "as_top_level_api() missing 1 required positional argument: 'inverse_mass_matrix'"
wordings:
  - "as_top_level_api() missing 2 required positional arguments: 'step_size' and 'inverse_mass_matrix'"
errorClass: TypeError
documentation: >-
  `as_top_level_api` is the function behind `blackjax.nuts(...)` and `blackjax.hmc(...)`. These samplers
  have no default mass matrix and do no tuning of their own.
solutions:
  - cause: Only the log-density and a step size were given.
    fix: >-
      Pass `jnp.ones(n)`, where `n` counts the scalars in the whole position. That suits parameters of
      similar scale; otherwise take the matrix and the step size from `blackjax.window_adaptation`.
    example: |
      import blackjax
      import jax
      import jax.numpy as jnp
      from blackjax.util import run_inference_algorithm

      def logdensity(x):
          return -0.5 * jnp.sum((x - 3.0) ** 2)

      key = jax.random.key(0)

      # before
      nuts = blackjax.nuts(logdensity, 0.5)

      # after
      nuts = blackjax.nuts(logdensity, 0.5, jnp.ones(2))
      _, (states, _) = run_inference_algorithm(key, nuts, 2000, initial_position=jnp.zeros(2))
      assert jnp.allclose(states.position[200:].mean(0), 3.0, atol=0.3)
tags: [mcmc]
backgroundTag: missing-argument
