id: "0c738a74ceb1"
repo: patrick-kidger/optimistix
slug: compat-minimize-method-not-recognized
writtenBy: model
errorMessage: "Method {method} not recognized"
errorClass: ValueError
shared: true
documentation: >-
  `optimistix.compat.minimize` stands in for `jax.scipy.optimize.minimize`, and implements only `"BFGS"`.
triggerScenarios: Passing a SciPy method such as `"L-BFGS-B"` or `"Nelder-Mead"`.
solutions:
  - cause: The method is not BFGS.
    fix: >-
      Call `optimistix.minimise` with a solver object such as `optimistix.LBFGS` or `optimistix.NelderMead`.
      The function then takes `(y, args)`. `LBFGS` has no bounds, unlike SciPy's L-BFGS-B.
    example: |
      import jax.numpy as jnp
      import optimistix as optx

      fun = lambda x: jnp.sum((x - 1) ** 2)

      # before
      optx.compat.minimize(fun, jnp.zeros(2), method="L-BFGS-B")

      # after
      sol = optx.minimise(lambda y, args: fun(y), optx.LBFGS(1e-5, 1e-5), jnp.zeros(2))
      assert jnp.allclose(sol.value, 1.0, atol=1e-3)
tags: [solvers]
