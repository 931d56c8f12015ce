id: function-must-take-y-and-args
repo: patrick-kidger/optimistix
slug: function-must-take-y-and-args
writtenBy: model
errorMessage: "{function}() takes 1 positional argument but 2 were given"
errorClass: TypeError
needsEvidence: true
documentation: >-
  Optimistix calls your function as `fn(y, args)` in every kind of solve. When you give no `args`, it passes
  `None`.
triggerScenarios: A function of one argument, written for SciPy or JAXopt.
solutions:
  - cause: The function has no second parameter.
    fix: >-
      Define it as `fn(y, args)`, or pass `lambda y, args: fn(y)`. Several extra values travel as one tuple
      in `args`, which the function must unpack.
    sign: The traceback ends where Optimistix calls the function.
    when: {frames: optimistix/_misc.py, source: [minimise(, root_find(, least_squares(, fixed_point(]}
    example: |
      import jax.numpy as jnp
      import optimistix as optx

      def loss(y):
          return jnp.sum((y - 1) ** 2)

      # before
      optx.minimise(loss, optx.BFGS(1e-5, 1e-5), jnp.zeros(2))

      # after
      sol = optx.minimise(lambda y, args: loss(y), optx.BFGS(1e-5, 1e-5), jnp.zeros(2))
      assert jnp.allclose(sol.value, 1.0, atol=1e-3)
tags: [solvers]
backgroundTag: missing-argument
