id: "e02802bb7e0d"
repo: google/jaxopt
slug: jaxopt-is-no-longer-maintained
writtenBy: model
errorMessage: "JAXopt is no longer maintained. See https://docs.jax.dev/en/latest/ for alternatives."
errorClass: DeprecationWarning
documentation: >-
  JAXopt gives this warning on import, from 0.8.4 on. It does not affect results, but later changes in JAX
  may break the library with no release to mend it.
triggerScenarios: >-
  A test run that shows deprecation warnings, often through a dependency that imports JAXopt.
solutions:
  - cause: Your code uses JAXopt.
    fix: >-
      Move to Optimistix for minimisation, roots, fixed points and least squares, or to Optax for training
      loops. In Optimistix the function takes `(y, args)` and the answer is `.value`; it raises when a solve
      does not converge, and has no solvers for constrained quadratic programs.
    sign: You import it yourself.
    example: |
      import jax.numpy as jnp

      fun = lambda x: jnp.sum((x - 1) ** 2)

      # before
      import jaxopt
      x = jaxopt.LBFGS(fun).run(jnp.zeros(2)).params

      # after
      import optimistix as optx
      x = optx.minimise(lambda y, args: fun(y), optx.LBFGS(1e-5, 1e-5), jnp.zeros(2)).value
      assert jnp.allclose(x, 1.0, atol=1e-3)
  - cause: A dependency imports JAXopt.
    fix: >-
      Hide this one message with `warnings.filterwarnings("ignore", "JAXopt is no longer maintained")` before
      the import, until that package drops it. Under pytest, put the filter in its `filterwarnings` setting.
    sign: >-
      `pip show jaxopt` lists another package under `Required-by`.
    example: |
      import warnings

      # before
      import jaxopt

      # after
      warnings.filterwarnings("ignore", "JAXopt is no longer maintained")
      import jaxopt
      assert jaxopt.GradientDescent(lambda x: (x - 1) ** 2).run(0.0).params == 1
references:
  - https://github.com/ott-jax/ott/issues/653
  - https://github.com/gchq/coreax/issues/1029
tags: [solvers]
