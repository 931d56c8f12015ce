id: lbfgsb-needs-bounds
repo: google/jaxopt
slug: lbfgsb-needs-bounds
writtenBy: model
errorMessage: "LBFGSB.init_state() missing 1 required positional argument: 'bounds'"
errorClass: TypeError
shared: true
documentation: >-
  `jaxopt.LBFGSB` takes its box constraints in `run`, right after the starting point, and has no default for
  them.
triggerScenarios: Replacing `LBFGS` with `LBFGSB`.
solutions:
  - cause: >-
      `run` was called without bounds.
    fix: >-
      Pass `bounds=(lower, upper)`, two pytrees shaped like the parameters. This is not SciPy's list with
      one pair for each parameter.
    example: |
      import jax.numpy as jnp
      import jaxopt

      fun = lambda x: jnp.sum((x - 1) ** 2)

      # before
      jaxopt.LBFGSB(fun).run(jnp.full(2, 3.0))

      # after
      bounds = (jnp.array([2.0, 0.0]), jnp.array([5.0, 5.0]))
      x = jaxopt.LBFGSB(fun).run(jnp.full(2, 3.0), bounds=bounds).params
      assert jnp.allclose(x, jnp.array([2.0, 1.0]), atol=1e-3)
tags: [solvers]
backgroundTag: missing-argument
