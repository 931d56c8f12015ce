id: hmc-warmup-needs-integration-steps
repo: blackjax-devs/blackjax
slug: hmc-warmup-needs-integration-steps
writtenBy: model
errorMessage: "build_kernel.<locals>.kernel() missing 1 required positional argument: 'num_integration_steps'"
errorClass: TypeError
shared: true
documentation: >-
  Window adaptation tunes the step size and the mass matrix only. Plain HMC also needs the number of leapfrog
  steps in a trajectory, which NUTS chooses for itself.
solutions:
  - cause: >-
      `blackjax.hmc` is warmed up without a trajectory length.
    fix: >-
      Add `num_integration_steps=` to the call of `window_adaptation`, or warm up `blackjax.nuts`. The
      value is returned among the tuned parameters, so do not pass it a second time to `blackjax.hmc`.
    example: |
      import blackjax
      import jax
      import jax.numpy as jnp

      def logdensity(x):
          return -0.5 * jnp.sum((x - 3.0) ** 2)

      key = jax.random.key(0)

      # before
      blackjax.window_adaptation(blackjax.hmc, logdensity).run(key, jnp.zeros(2))

      # after
      warmup = blackjax.window_adaptation(blackjax.hmc, logdensity, num_integration_steps=5)
      (state, parameters), _ = warmup.run(key, jnp.zeros(2))
      assert parameters["num_integration_steps"] == 5
      assert jnp.allclose(parameters["inverse_mass_matrix"], 1.0, atol=0.5)
tags: [mcmc]
backgroundTag: missing-argument
