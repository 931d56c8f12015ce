id: "c04e7b277ff9"
repo: blackjax-devs/blackjax
slug: mass-matrix-has-wrong-rank
writtenBy: model
errorMessage: "The mass matrix has the wrong number of dimensions: expected 1 or 2, got {jnp.ndim(cov_matrix)}."
errorClass: ValueError
documentation: >-
  A mass matrix is either a vector, read as its diagonal, or a square matrix. It describes one chain,
  over the position flattened into a single vector.
solutions:
  - cause: A scalar was given.
    fix: >-
      Use a vector with one entry for each scalar of the position; for a single parameter that is `jnp.ones(1)`.
    sign: The message ends in `got 0`.
    when: {text: got 0}
    example: |
      import blackjax
      import jax
      import jax.numpy as jnp
      from blackjax.util import run_inference_algorithm

      def logdensity(x):
          return -0.5 * jnp.sum((x - 3.0) ** 2)

      key = jax.random.key(0)

      # before
      hmc = blackjax.hmc(logdensity, 0.3, 1.0, 5)
      hmc.step(key, hmc.init(0.0))

      # after
      hmc = blackjax.hmc(logdensity, 0.3, jnp.ones(1), 5)
      _, (states, _) = run_inference_algorithm(key, hmc, 2000, initial_position=0.0)
      assert jnp.allclose(states.position[200:].mean(0), 3.0, atol=0.3)
  - cause: The dense matrices of several chains are stacked.
    fix: >-
      Build the sampler inside the function that you `jax.vmap` over chains, and map over the matrices
      too. Do so for stacked diagonals as well, which would be mistaken for one dense matrix.
    sign: The message ends in `got 3`.
    when: {text: got 3}
    example: |
      import blackjax
      import jax
      import jax.numpy as jnp

      def logdensity(x):
          return -0.5 * jnp.sum((x - 3.0) ** 2)

      key = jax.random.key(0)
      matrices = jnp.stack([jnp.eye(2), 2 * jnp.eye(2)])

      def step(key, matrix):
          hmc = blackjax.hmc(logdensity, 0.3, matrix, 5)
          return hmc.step(key, hmc.init(jnp.zeros(2)))[0].position

      # before
      step(key, matrices)

      # after
      keys = jax.random.split(key)
      positions = jax.vmap(step)(keys, matrices)
      assert jnp.allclose(positions[1], step(keys[1], matrices[1]), atol=1e-4)
tags: [mcmc]
