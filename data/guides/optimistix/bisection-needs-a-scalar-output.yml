id: "bcb53eea1661"
repo: patrick-kidger/optimistix
slug: bisection-needs-a-scalar-output
writtenBy: model
errorMessage: "Bisection can only be used to find the roots of a function producing a scalar output."
errorClass: ValueError
documentation: >-
  The sign of a single number tells `Bisection` which half to keep. This function returned an array with at
  least one axis.
triggerScenarios: >-
  A scalar unknown combined with a parameter of shape `(1,)`, or with a whole vector of parameters.
solutions:
  - cause: An array in the function broadcasts its result.
    fix: >-
      Remove an axis of length one with `jnp.squeeze`. If each entry is an equation of its own, map the solve
      over `args`; summing them would find the root of something else.
    example: |
      import jax.numpy as jnp
      import optimistix as optx

      solver = optx.Bisection(1e-5, 1e-5)
      c = jnp.array([4.0])
      options = {"lower": 0, "upper": 5}

      # before
      optx.root_find(lambda y, c: y**2 - c, solver, 1.0, c, options)

      # after
      sol = optx.root_find(lambda y, c: jnp.squeeze(y**2 - c), solver, 1.0, c, options)
      assert jnp.allclose(sol.value, 2.0, atol=1e-3)
tags: [solvers]
backgroundTag: wrong-rank
