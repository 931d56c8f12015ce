id: jaxopt-function-unexpected-keyword
repo: google/jaxopt
slug: jaxopt-function-unexpected-keyword
writtenBy: model
errorMessage: "{function}() got an unexpected keyword argument '{name}'"
errorClass: TypeError
documentation: >-
  The JAXopt solver or helper has no such parameter in the installed release. Each solver declares its own
  options, so one that suits `LBFGS` need not suit `GradientDescent`.
solutions:
  - cause: >-
      The option belongs to another solver or release of JAXopt, or is spelt differently there.
    fix: >-
      Pass only what `help()` shows for that part of JAXopt: a solver's limit on iterations is `maxiter`,
      and the total in `projection_simplex` is `value`. Some helpers gained keywords late, as `solve_lu` did
      `ridge` in 0.8.1, so paste the traceback to see whether an upgrade brings yours.
    example: |
      import jax.numpy as jnp
      import jaxopt

      x = jnp.array([3.0, 2.0])

      # before
      y = jaxopt.projection.projection_simplex(x, scale=2.0)

      # after
      y = jaxopt.projection.projection_simplex(x, value=2.0)
      assert y.tolist() == [1.5, 0.5]
tags: [solvers]
backgroundTag: missing-name
