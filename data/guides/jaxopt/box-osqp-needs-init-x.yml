id: "fb7a7a790439"
repo: google/jaxopt
slug: box-osqp-needs-init-x
writtenBy: model
errorMessage: "init_x must be provided when fun is not None."
errorClass: ValueError
documentation: >-
  `BoxOSQP` cannot infer the unknowns' shape from an objective that is a function. `init_x` is an argument
  of its `init_params` method, not of `run`.
triggerScenarios: >-
  `BoxOSQP(fun=...)` with `init_params` left at `None`.
solutions:
  - cause: The solver has no starting point.
    fix: >-
      Build one with `solver.init_params(x0, params_obj, params_eq, params_ineq)`, and pass it as the first
      argument of `run`.
    example: |
      import jax.numpy as jnp
      import jaxopt

      qp = jaxopt.BoxOSQP(fun=lambda x, target: jnp.sum((x - target) ** 2))
      problem = (jnp.array([3.0, -4.0]), jnp.eye(2), (jnp.zeros(2), jnp.ones(2)))

      # before
      qp.run(None, *problem)

      # after
      start = qp.init_params(jnp.zeros(2), *problem)
      x, _ = qp.run(start, *problem).params.primal
      assert jnp.allclose(x, jnp.array([1.0, 0.0]), atol=1e-2)
tags: [solvers]
