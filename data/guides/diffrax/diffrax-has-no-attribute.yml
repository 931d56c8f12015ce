id: diffrax-has-no-attribute
repo: patrick-kidger/diffrax
slug: diffrax-has-no-attribute
writtenBy: model
errorMessage: "module 'diffrax' has no attribute '{name}'"
wordings:
  - "cannot import name '{name}' from 'diffrax'"
  - "module 'diffrax.{submodule}' has no attribute '{name}'"
  - "cannot import name '{name}' from 'diffrax.{submodule}'"
errorClass: AttributeError
documentation: >-
  The code was written for another release of Diffrax than the installed one, or the name is misspelled.
triggerScenarios: >-
  `NoAdjoint` or `NewtonNonlinearSolver` from an old example, or `Event` or `ForwardMode` on an old installation.
solutions:
  - cause: The name is newer than your Diffrax, or is not one of its names.
    fix: >-
      A newer name takes a newer Diffrax: 0.4.1 lacks `Event`, and 0.6.0 lacks `ForwardMode`.
      Solvers have other names than in SciPy; `RK45` is `diffrax.Dopri5`.
    sign: The name is neither of the removed ones below.
    example: |
      import diffrax as dfx
      import jax.numpy as jnp

      term = dfx.ODETerm(lambda t, y, args: -y)

      # before
      dfx.RK45()

      # after
      sol = dfx.diffeqsolve(term, dfx.Dopri5(), 0, 1, 0.1, 1.0)
      assert jnp.allclose(sol.ys[-1], jnp.exp(-1.0), atol=1e-3)
  - cause: '`NoAdjoint` was removed.'
    fix: >-
      Delete the `adjoint=` argument. With an `UnsafeBrownianPath`, pass `diffrax.ForwardMode()` in its
      place.
    sign: The message names `NoAdjoint`.
    when: {text: NoAdjoint}
    example: |
      import diffrax as dfx
      import jax.numpy as jnp

      term = dfx.ODETerm(lambda t, y, args: -y)

      # before
      dfx.diffeqsolve(term, dfx.Heun(), 0, 1, 0.01, 1.0, adjoint=dfx.NoAdjoint())

      # after
      sol = dfx.diffeqsolve(term, dfx.Heun(), 0, 1, 0.01, 1.0)
      assert jnp.allclose(sol.ys[-1], jnp.exp(-1.0), atol=1e-3)
  - cause: Diffrax's nonlinear solvers gave way to root finders.
    fix: >-
      Replace `nonlinear_solver=NewtonNonlinearSolver(...)` by `root_finder=diffrax.VeryChord(rtol=...,
      atol=...)`, or leave it out when you use a `PIDController`.
    sign: The message names `NewtonNonlinearSolver`.
    when: {text: [NewtonNonlinearSolver, AbstractNonlinearSolver]}
    example: |
      import diffrax as dfx
      import jax.numpy as jnp

      term = dfx.ODETerm(lambda t, y, args: -y)

      # before
      dfx.ImplicitEuler(nonlinear_solver=dfx.NewtonNonlinearSolver(rtol=1e-4, atol=1e-4))

      # after
      solver = dfx.ImplicitEuler(root_finder=dfx.VeryChord(rtol=1e-4, atol=1e-4))
      assert jnp.allclose(dfx.diffeqsolve(term, solver, 0, 1, 1.0, 1.0).ys[-1], 0.5)
references:
  - https://github.com/patrick-kidger/equinox/issues/444
tags: [deprecations]
backgroundTag: removed-api
