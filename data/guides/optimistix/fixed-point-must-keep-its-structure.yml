id: "02e8b4a101d9"
repo: patrick-kidger/optimistix
slug: fixed-point-must-keep-its-structure
writtenBy: model
errorMessage: "The input and output of `fixed_point_fn` must have the same structure"
errorClass: ValueError
documentation: >-
  `fixed_point` looks for `y` with `fn(y, args) == y`, so the output must match `y0` in containers, shapes
  and dtypes.
triggerScenarios: >-
  A scalar guess for a vector problem, a list returned for a tuple, or an output promoted to another dtype.
solutions:
  - cause: >-
      `y0` does not have the shape or dtype that the function returns.
    fix: >-
      Compare `y0` with `jax.eval_shape(fn, y0, args)`, and build the guess to match. If the function also
      returns extra data, pass `has_aux=True`.
    example: |
      import jax.numpy as jnp
      import optimistix as optx

      c = jnp.array([1.0, 2.0])
      fn = lambda y, c: 0.5 * y + c
      solver = optx.FixedPointIteration(1e-5, 1e-5)

      # before
      optx.fixed_point(fn, solver, 0.0, c)

      # after
      assert jnp.allclose(optx.fixed_point(fn, solver, jnp.zeros_like(c), c).value, 2 * c, atol=1e-3)
tags: [solvers]
backgroundTag: pytree-structure-mismatch
