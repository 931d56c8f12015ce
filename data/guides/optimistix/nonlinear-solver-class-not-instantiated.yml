id: nonlinear-solver-class-not-instantiated
repo: patrick-kidger/optimistix
slug: nonlinear-solver-class-not-instantiated
writtenBy: model
errorMessage: "{solver}.init() missing 1 required positional argument: 'tags'"
errorClass: TypeError
needsEvidence: true
documentation: >-
  The solver argument is a class. Its `init` then gets no `self`, and Python reports the last parameter as
  missing; adding `tags` to your call does not help.
triggerScenarios: >-
  `optimistix.minimise(fn, optimistix.BFGS, y0)`.
solutions:
  - cause: The solver's class stands where an instance belongs.
    fix: >-
      Construct it with its tolerances: `optimistix.BFGS(rtol=1e-5, atol=1e-5)`.
    sign: The call of `init` is Optimistix's.
    when: {frames: optimistix/_iterate.py}
    example: |
      import jax.numpy as jnp
      import optimistix as optx

      loss = lambda y, args: jnp.sum((y - 1) ** 2)

      # before
      optx.minimise(loss, optx.BFGS, jnp.zeros(2))

      # after
      assert jnp.allclose(optx.minimise(loss, optx.BFGS(1e-5, 1e-5), jnp.zeros(2)).value, 1.0, atol=1e-3)
tags: [solvers]
backgroundTag: wrong-argument-type
