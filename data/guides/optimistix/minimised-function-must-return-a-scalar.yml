id: "5c16d0087ee9"
repo: patrick-kidger/optimistix
slug: minimised-function-must-return-a-scalar
writtenBy: model
errorMessage: "minimisation function must output a single floating-point scalar."
errorClass: ValueError
documentation: >-
  `minimise` needs one floating-point value of shape `()` from the function. An array of shape `(1,)`, a tuple
  and an integer are all refused.
triggerScenarios: >-
  Returning residuals or per-example losses, or returning extra outputs without `has_aux=True`.
solutions:
  - cause: The function returns an array.
    fix: >-
      Reduce it with `jnp.sum` or `jnp.mean`. If the entries are residuals, square them first, or pass the
      function unchanged to `optimistix.least_squares`.
    sign: >-
      `fn(y0, args).shape` is not `()`.
    example: |
      import jax.numpy as jnp
      import optimistix as optx

      solver = optx.BFGS(1e-5, 1e-5)

      # before
      optx.minimise(lambda y, args: (y - 1) ** 2, solver, jnp.zeros(1))

      # after
      sol = optx.minimise(lambda y, args: jnp.sum((y - 1) ** 2), solver, jnp.zeros(1))
      assert jnp.allclose(sol.value, 1.0, atol=1e-3)
  - cause: The function returns the loss and something else.
    fix: >-
      Pass `has_aux=True`, and read the second output from `sol.aux`. Optimistix computes gradients itself,
      so do not return one.
    sign: It returns a pair.
    example: |
      import jax.numpy as jnp
      import optimistix as optx

      fn = lambda y, args: (jnp.sum((y - 1) ** 2), 2 * y)

      # before
      optx.minimise(fn, optx.BFGS(1e-5, 1e-5), jnp.zeros(2))

      # after
      sol = optx.minimise(fn, optx.BFGS(1e-5, 1e-5), jnp.zeros(2), has_aux=True)
      assert jnp.allclose(sol.aux, 2.0, atol=1e-3)
tags: [solvers]
backgroundTag: shape-mismatch
