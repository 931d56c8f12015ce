id: jaxopt-lacks-a-name
repo: google/jaxopt
slug: jaxopt-lacks-a-name
writtenBy: model
errorMessage: "module 'jaxopt' has no attribute '{name}'"
wordings:
  - "module 'jaxopt.{submodule}' has no attribute '{name}'"
  - "cannot import name '{name}' from 'jaxopt'"
  - "cannot import name '{name}' from 'jaxopt.{submodule}'"
  - "No module named 'jaxopt.{submodule}'"
errorClass: AttributeError
documentation: >-
  The installed JAXopt has no such name or module. Its solvers are at the top level, and their helpers in
  modules such as `projection`, `prox` and `linear_solve`.
solutions:
  - cause: >-
      The name was dropped from JAXopt, came after your release, or is in another of its modules.
    fix: >-
      Switch to a name that your JAXopt has; pasting the error lists the releases with the missing one.
      `QuadraticProgramming`, last seen in 0.5, was split into `jaxopt.EqualityConstrainedQP` for equality
      constraints alone, and `jaxopt.OSQP` or `jaxopt.CvxpyQP` for inequalities too.
    example: |
      import jax.numpy as jnp
      import jaxopt

      problem = dict(params_obj=(jnp.eye(2), jnp.zeros(2)), params_eq=(jnp.ones((1, 2)), jnp.ones(1)))

      # before
      qp = jaxopt.QuadraticProgramming()

      # after
      qp = jaxopt.EqualityConstrainedQP()
      assert jnp.allclose(qp.run(**problem).params.primal, 0.5, atol=1e-3)
tags: [solvers]
backgroundTag: missing-name
