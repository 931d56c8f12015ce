id: "7c03a7342ae4"
repo: google/jaxopt
slug: block-coordinate-descent-needs-a-composite-function
writtenBy: model
errorMessage: "fun should be an instance of objective.CompositeLinearFunction."
errorClass: AttributeError
documentation: >-
  `BlockCoordinateDescent` updates one coordinate at a time by using the linear structure of the objective.
  A plain Python function does not expose that structure.
triggerScenarios: Reusing the loss of `ProximalGradient` with this solver.
solutions:
  - cause: The objective is an ordinary function.
    fix: >-
      Use a ready-made one such as `jaxopt.objective.least_squares` with `data=(X, y)`, which is half the
      mean squared error. For any other smooth loss, use `jaxopt.ProximalGradient`.
    example: |
      import jax.numpy as jnp
      import jaxopt

      data = (jnp.eye(2), jnp.array([3.0, 0.5]))

      def fit(fun):
          solver = jaxopt.BlockCoordinateDescent(fun, block_prox=jaxopt.prox.prox_lasso)
          return solver.run(jnp.zeros(2), hyperparams_prox=0.5, data=data).params

      # before
      fit(lambda w, data: 0.5 * jnp.mean((data[0] @ w - data[1]) ** 2))

      # after
      assert jnp.allclose(fit(jaxopt.objective.least_squares), jnp.array([2.0, 0.0]), atol=1e-3)
tags: [solvers]
