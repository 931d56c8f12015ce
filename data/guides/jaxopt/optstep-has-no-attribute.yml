id: optstep-has-no-attribute
repo: google/jaxopt
slug: optstep-has-no-attribute
writtenBy: model
errorMessage: "'OptStep' object has no attribute '{name}'"
errorClass: AttributeError
documentation: >-
  `run` and `update` return an `OptStep`, a named pair of `params` and `state`. That holds for the SciPy wrappers
  too.
triggerScenarios: Reading `result.x`, `result.fun` or `result.success`.
solutions:
  - cause: The result is read like SciPy's.
    fix: >-
      Take the solution from `result.params`, and the rest from `result.state`. For `ScipyMinimize` that has
      `fun_val` and `success`; for JAXopt's own solvers, compare `state.error` with `tol`.
    example: |
      import jax.numpy as jnp
      import jaxopt

      fun = lambda x: jnp.sum((x - 1) ** 2)
      result = jaxopt.ScipyMinimize(fun=fun, method="BFGS").run(jnp.zeros(2))

      # before
      result.x

      # after
      assert jnp.allclose(result.params, 1.0, atol=1e-3) and result.state.fun_val < 1e-6
tags: [solvers]
backgroundTag: missing-name
