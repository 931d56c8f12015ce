id: lineax-function-unexpected-keyword
repo: patrick-kidger/lineax
slug: lineax-function-unexpected-keyword
writtenBy: model
errorMessage: "{function}() got an unexpected keyword argument '{name}'"
errorClass: TypeError
documentation: >-
  A Lineax operator, solver or function was given a keyword that it lacks in the installed release.
  Tolerances and step limits belong to the solver object, not to `linear_solve`.
solutions:
  - cause: >-
      The keyword is from another release of Lineax, or from SciPy's solvers.
    fix: >-
      Use the parameter that `help()` lists for the Lineax class, or paste the traceback to find a release
      that takes yours. Iterative solvers have `rtol`, `atol` and `max_steps`. `IdentityLinearOperator` has
      had `input_structure` in place of `structure` since 0.0.2.
    example: |
      import jax
      import jax.numpy as jnp
      import lineax as lx

      vector = jax.ShapeDtypeStruct((2,), jnp.float32)

      # before
      identity = lx.IdentityLinearOperator(structure=vector)

      # after
      identity = lx.IdentityLinearOperator(input_structure=vector)
      assert identity.as_matrix().tolist() == [[1, 0], [0, 1]]
tags: [solvers]
backgroundTag: missing-name
