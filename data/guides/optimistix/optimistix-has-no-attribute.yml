id: optimistix-has-no-attribute
repo: patrick-kidger/optimistix
slug: optimistix-has-no-attribute
writtenBy: model
errorMessage: "module 'optimistix' has no attribute '{name}'"
wordings:
  - "module 'optimistix.{submodule}' has no attribute '{name}'"
  - "cannot import name '{name}' from 'optimistix'"
  - "cannot import name '{name}' from 'optimistix.{submodule}'"
  - "No module named 'optimistix.{submodule}'"
errorClass: AttributeError
documentation: >-
  Optimistix has no such name or module in the installed release. It uses British spelling, and `LBFGS` and
  `GoldenSearch` exist only from 0.0.11. Its public submodules are `compat` and `internal`.
triggerScenarios: >-
  `optimistix.minimize`, or an example written for a later release.
solutions:
  - cause: >-
      The code looks in the wrong module of Optimistix, or expects another release.
    fix: >-
      Import solvers, searches and descents from `optimistix` itself, not from a file inside it. Pasting the
      error shows whether any release of Optimistix has the name.
  - cause: The name is spelled with a z.
    fix: >-
      Write `optimistix.minimise` and `optimistix.OptaxMinimiser`. The function with SciPy's spelling and
      signature is `optimistix.compat.minimize`.
    sign: The missing name contains `minimize`.
    when: {value: name, holds: '*minimize*'}
    example: |
      import jax.numpy as jnp
      import optimistix as optx

      loss = lambda y, args: jnp.sum((y - 1) ** 2)

      # before
      optx.minimize(loss, optx.BFGS(1e-5, 1e-5), jnp.zeros(2))

      # after
      assert jnp.allclose(optx.minimise(loss, optx.BFGS(1e-5, 1e-5), jnp.zeros(2)).value, 1.0, atol=1e-3)
  - cause: The solver is newer than your Optimistix.
    fix: Install a release that has it, then restart the interpreter.
    sign: The name is `LBFGS` or `GoldenSearch`.
    when: {value: name, holds: [LBFGS, GoldenSearch]}
    install: optimistix>=0.0.11
tags: [solvers]
backgroundTag: missing-name
