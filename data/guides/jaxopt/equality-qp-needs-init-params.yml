id: "aa59113d36da"
repo: google/jaxopt
slug: equality-qp-needs-init-params
writtenBy: model
errorMessage: "init_params must be provided when fun is not None."
errorClass: ValueError
documentation: >-
  With the objective given as `fun`, `EqualityConstrainedQP` has no `(Q, c)` from which to read the shape
  of the unknowns.
triggerScenarios: >-
  `EqualityConstrainedQP(fun=...)` run without a starting point.
solutions:
  - cause: No starting point was passed.
    fix: >-
      Import `KKTSolution` from the `base` module of JAXopt, and pass `init_params=KKTSolution(x0, dual0,
      None)`, with zeros shaped like the unknowns and like `b`.
    example: |
      import jax.numpy as jnp
      import jaxopt

      qp = jaxopt.EqualityConstrainedQP(fun=lambda x, target: jnp.sum((x - target) ** 2))
      problem = dict(params_obj=jnp.array([3.0, 4.0]), params_eq=(jnp.ones((1, 2)), jnp.ones(1)))

      # before
      qp.run(**problem)

      # after
      from jaxopt.base import KKTSolution

      start = KKTSolution(jnp.zeros(2), jnp.zeros(1), None)
      assert jnp.allclose(qp.run(start, **problem).params.primal, jnp.array([0.0, 1.0]), atol=1e-3)
tags: [solvers]
