id: scipy-minimize-takes-no-bounds
repo: google/jaxopt
slug: scipy-minimize-takes-no-bounds
writtenBy: model
errorMessage: "ScipyMinimize._run() got multiple values for argument 'bounds'"
errorClass: TypeError
documentation: >-
  `ScipyMinimize` is the unconstrained wrapper, and fills in `bounds` itself. The one that you passed collides
  with it.
triggerScenarios: >-
  `ScipyMinimize(method="L-BFGS-B", ...).run(x0, bounds=...)`.
solutions:
  - cause: Bounds were given to the wrong wrapper.
    fix: >-
      Use `jaxopt.ScipyBoundedMinimize`, with `bounds=(lower, upper)` as two arrays. With exactly two parameters,
      a SciPy-style list of pairs is accepted but read as those two arrays, which gives other bounds.
    example: |
      import jax.numpy as jnp
      import jaxopt

      fun = lambda x: jnp.sum((x - 1) ** 2)
      bounds = (jnp.array([2.0, 0.0]), jnp.array([5.0, 5.0]))

      # before
      jaxopt.ScipyMinimize(fun=fun, method="L-BFGS-B").run(jnp.full(2, 3.0), bounds=bounds)

      # after
      solver = jaxopt.ScipyBoundedMinimize(fun=fun, method="L-BFGS-B")
      assert jnp.allclose(solver.run(jnp.full(2, 3.0), bounds=bounds).params, jnp.array([2.0, 1.0]), atol=1e-3)
tags: [solvers]
backgroundTag: conflicting-arguments
