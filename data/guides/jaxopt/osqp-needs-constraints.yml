id: "1c612b86ce47"
repo: google/jaxopt
slug: osqp-needs-constraints
writtenBy: model
errorMessage: "At least one of params_eq or params_ineq must be not None.When there are no constraints we suggest direct solving of the QP with a conjugate gradient solver."
errorClass: ValueError
documentation: >-
  `jaxopt.OSQP` received neither equality nor inequality constraints. The first parameter of its `run` is
  `init_params`, so positional arguments easily land one place too early.
triggerScenarios: >-
  `OSQP().run((Q, c), (A, b))`, or a quadratic program with no constraints.
solutions:
  - cause: The problem was passed by position.
    fix: >-
      Use keywords: `run(params_obj=(Q, c), params_eq=(A, b), params_ineq=(G, h))`, leaving out the kind that
      you lack.
    sign: The call of `run` has no keywords.
    example: |
      import jax.numpy as jnp
      import jaxopt

      Q, c = jnp.eye(2), jnp.zeros(2)
      A, b = jnp.ones((1, 2)), jnp.ones(1)

      # before
      jaxopt.OSQP().run((Q, c), (A, b))

      # after
      sol = jaxopt.OSQP().run(params_obj=(Q, c), params_eq=(A, b)).params
      assert jnp.allclose(sol.primal, 0.5, atol=1e-2)
  - cause: The problem is unconstrained.
    fix: >-
      Solve `Q x = -c` directly. That is the minimum if `Q` is symmetric and positive definite.
    sign: Only `params_obj` is given.
    example: |
      import jax.numpy as jnp
      import jaxopt

      Q, c = 2 * jnp.eye(2), jnp.array([2.0, 4.0])

      # before
      jaxopt.OSQP().run(params_obj=(Q, c))

      # after
      assert jnp.linalg.solve(Q, -c).tolist() == [-1.0, -2.0]
tags: [solvers]
backgroundTag: missing-argument
