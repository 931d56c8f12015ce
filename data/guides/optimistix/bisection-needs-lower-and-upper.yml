id: bisection-needs-lower-and-upper
repo: patrick-kidger/optimistix
slug: bisection-needs-lower-and-upper
writtenBy: model
errorMessage: "'lower'"
errorClass: KeyError
needsEvidence: true
documentation: >-
  `Bisection` and `GoldenSearch` read their interval from the `options` of the solve. It is not an argument
  of the solver, and it has no default.
triggerScenarios: Swapping `Newton` for `Bisection` and changing nothing else.
solutions:
  - cause: No interval was given.
    fix: >-
      Pass `options={"lower": a, "upper": b}` to `root_find` or `minimise`.
    sign: The key is looked up in an Optimistix solver.
    when: {frames: [optimistix/_solver/bisection.py, optimistix/_solver/golden.py]}
    example: |
      import jax.numpy as jnp
      import optimistix as optx

      solver = optx.Bisection(1e-5, 1e-5)
      fn = lambda y, args: y**2 - 4

      # before
      optx.root_find(fn, solver, 1.0)

      # after
      assert jnp.allclose(optx.root_find(fn, solver, 1.0, options={"lower": 0, "upper": 5}).value, 2.0, atol=1e-3)
tags: [solvers]
backgroundTag: missing-argument
