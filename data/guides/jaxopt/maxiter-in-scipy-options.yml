id: "7fa7e1d778c1"
repo: google/jaxopt
slug: maxiter-in-scipy-options
writtenBy: model
errorMessage: "Cannot pass maxiter through options dictionary, use maxiter keyword argument instead."
errorClass: ValueError
documentation: >-
  JAXopt's SciPy wrappers have their own `maxiter` field, which they copy into `options`. They refuse a second
  value there.
triggerScenarios: An `options` dictionary copied from a call of `scipy.optimize.minimize`.
solutions:
  - cause: >-
      `maxiter` is a key of `options`.
    fix: >-
      Pass it to the constructor as `maxiter=...`, and leave the other options where they are.
    example: |
      import jax.numpy as jnp
      import jaxopt

      fun = lambda x: jnp.sum((x - 1) ** 2)

      # before
      jaxopt.ScipyMinimize(fun=fun, method="BFGS", options={"maxiter": 50})

      # after
      solver = jaxopt.ScipyMinimize(fun=fun, method="BFGS", maxiter=50)
      assert jnp.allclose(solver.run(jnp.zeros(2)).params, 1.0, atol=1e-3)
tags: [solvers]
backgroundTag: conflicting-arguments
