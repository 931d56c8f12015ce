id: "217d54207caa"
repo: blackjax-devs/blackjax
slug: r-hat-needs-two-chains
writtenBy: model
errorMessage: "potential_scale_reduction as implemented only works for two or more chains."
errorClass: AssertionError
documentation: >-
  R-hat compares the variance between chains with the variance within them. The array has only one entry
  along `chain_axis`, which is the first axis unless you say otherwise.
solutions:
  - cause: Only one chain was run.
    fix: >-
      Run several chains from different starting points, and stack the draws as `(chains, draws, ...)`.
      If `jax.lax.scan` put the draws first, pass `chain_axis=1, sample_axis=0`.
    example: |
      import blackjax
      import jax
      import jax.numpy as jnp
      from blackjax.diagnostics import potential_scale_reduction
      from blackjax.util import run_inference_algorithm

      def logdensity(x):
          return -0.5 * jnp.sum((x - 3.0) ** 2)

      key = jax.random.key(0)
      mala = blackjax.mala(logdensity, 0.5)

      def chain(key, start):
          _, (states, _) = run_inference_algorithm(key, mala, 2000, initial_position=start)
          return states.position[200:]

      # before
      potential_scale_reduction(chain(key, 0.0)[None])

      # after
      draws = jax.vmap(chain)(jax.random.split(key, 4), jnp.array([-5.0, 0.0, 5.0, 10.0]))
      assert abs(potential_scale_reduction(draws) - 1.0) < 0.02
tags: [inference-tools]
backgroundTag: shape-mismatch
