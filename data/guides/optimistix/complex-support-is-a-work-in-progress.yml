id: "6f648069f2fa"
repo: patrick-kidger/optimistix
slug: complex-support-is-a-work-in-progress
writtenBy: model
errorMessage: "Complex support in Optimistix is a work in progress, and may still return incorrect results. You may prefer to split your problem into real and imaginary parts, so that Optimistix sees only real numbers."
errorClass: UserWarning
documentation: >-
  The guess or the function's output is complex. The solve goes ahead, but Optimistix does not vouch for the
  result.
triggerScenarios: Finding a complex root, or fitting real parameters to complex residuals.
solutions:
  - cause: The solver sees complex numbers.
    fix: >-
      Give it the real and imaginary parts as separate real entries, of both the unknowns and the residuals,
      and form complex numbers only inside the function.
    example: |
      import jax.numpy as jnp
      import optimistix as optx

      f = lambda z, args: z**2 + 1
      solver = optx.Newton(1e-5, 1e-5)

      # before
      optx.root_find(f, solver, jnp.array(0.5 + 0.5j))

      # after
      def split(y, args):
          out = f(y[0] + 1j * y[1], args)
          return jnp.stack([out.real, out.imag])

      sol = optx.root_find(split, solver, jnp.array([0.5, 0.5]))
      assert jnp.allclose(sol.value, jnp.array([0.0, 1.0]), atol=1e-4)
tags: [solvers]
backgroundTag: unsupported-dtype
