id: optimistix-function-unexpected-keyword
repo: patrick-kidger/optimistix
slug: optimistix-function-unexpected-keyword
writtenBy: model
errorMessage: "{function}() got an unexpected keyword argument '{name}'"
errorClass: TypeError
documentation: >-
  This part of Optimistix does not accept the keyword. Tolerances go to the solver, while `max_steps`,
  `has_aux` and `throw` go to the function that runs it, such as `minimise`.
solutions:
  - cause: >-
      The keyword is SciPy's or JAXopt's, or is newer than your Optimistix.
    fix: >-
      Give the solver `rtol` and `atol` in place of `tol`, and the solve `max_steps` in place of `maxiter`.
      For any other keyword, paste the traceback to check whether a later Optimistix has it, as `BFGS` has
      `verbose` from 0.0.10.
    example: |
      import jax.numpy as jnp
      import optimistix as optx

      loss = lambda y, args: jnp.sum((y - 3) ** 2)

      # before
      solver = optx.BFGS(tol=1e-5)

      # after
      solver = optx.BFGS(rtol=1e-5, atol=1e-5)
      assert jnp.allclose(optx.minimise(loss, solver, jnp.zeros(2)).value, 3.0, atol=1e-3)
tags: [solvers]
backgroundTag: missing-name
