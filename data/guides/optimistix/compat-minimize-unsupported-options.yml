id: "3ac782482461"
repo: patrick-kidger/optimistix
slug: compat-minimize-unsupported-options
writtenBy: model
errorMessage: "Unsupported options: {set(options.keys())}"
errorClass: ValueError
shared: true
documentation: >-
  In `optimistix.compat.minimize`, `options` may hold only `maxiter` and `norm`, and the latter is ignored.
triggerScenarios: Options such as `gtol` or `disp`, kept from a SciPy or JAX call.
solutions:
  - cause: >-
      `options` has a key that is not implemented.
    fix: >-
      Remove it, and set the accuracy with `tol`. That bounds the change in the parameters and the loss between
      steps, where `gtol` bounds the gradient.
    example: |
      import jax.numpy as jnp
      import optimistix as optx

      fun = lambda x: jnp.sum((x - 1) ** 2)

      # before
      optx.compat.minimize(fun, jnp.zeros(2), method="BFGS", options={"gtol": 1e-5})

      # after
      result = optx.compat.minimize(fun, jnp.zeros(2), method="BFGS", tol=1e-5, options={"maxiter": 100})
      assert jnp.allclose(result.x, 1.0, atol=1e-3)
tags: [solvers]
