id: "38fa733e566c"
repo: blackjax-devs/blackjax
slug: mclmc-needs-two-dimensions
writtenBy: model
errorMessage: "The target distribution must have more than 1 dimension for MCLMC."
errorClass: ValueError
documentation: >-
  MCLMC moves at constant speed and steers by turning its velocity, which is impossible on a line. The
  check counts the scalars in the initial position.
solutions:
  - cause: The model has a single parameter.
    fix: >-
      Sample it with `blackjax.nuts` or `blackjax.hmc`. If the model does have more parameters, give the
      initial position their full shape.
    example: |
      import blackjax
      import jax
      import jax.numpy as jnp
      from blackjax.util import run_inference_algorithm

      def logdensity(x):
          return -0.5 * jnp.sum((x - 3.0) ** 2)

      key = jax.random.key(0)

      # before
      blackjax.mclmc(logdensity, L=1.0, step_size=0.3).init(jnp.zeros(1), key)

      # after
      hmc = blackjax.hmc(logdensity, 0.3, jnp.ones(1), 5)
      _, (states, _) = run_inference_algorithm(key, hmc, 2000, initial_position=jnp.zeros(1))
      assert jnp.allclose(states.position[200:].mean(0), 3.0, atol=0.3)
references:
  - https://github.com/blackjax-devs/blackjax/pull/633
tags: [mcmc]
backgroundTag: unsupported-feature
