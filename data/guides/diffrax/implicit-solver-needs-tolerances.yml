id: "cd28ca532de0"
repo: patrick-kidger/diffrax
slug: implicit-solver-needs-tolerances
writtenBy: model
errorMessage: "A fixed step size controller is being used alongside an implicit solver, but the tolerances for the implicit solver have not been specified. (Being unspecified is the default in Diffrax.)\nThe correct fix is almost always to use an adaptive step size controller. For example `diffrax.diffeqsolve(..., stepsize_controller=diffrax.PIDController(rtol=..., atol=...))`. In this case the same tolerances are used for the implicit solver as are used to control the adaptive stepping.\n(Note for advanced users: the tolerances for the implicit solver can also be explicitly set instead. For example `diffrax.diffeqsolve(..., solver=diffrax.Kvaerno5(root_finder=diffrax.VeryChord(rtol=..., atol=..., norm=optimistix.max_norm)))`. In this case the norm must also be explicitly specified.)\nAdaptive step size controllers are the preferred solution, as sometimes the implicit solver may fail to converge, and in this case an adaptive step size controller can reject the step and try a smaller one, whilst with a fixed step size controller the overall differential equation solve will simply fail."
wordings:
  - "The `rtol` and `atol` tolerances for `NewtonNonlinearSolver` default to the `rtol` and `atol` used with an adaptive step size controller (such as `diffrax.PIDController`). Either use an adaptive step size controller, or specify these tolerances manually.\nNote that this changed in Diffrax version 0.2.0. If you want to match the previous defaults then specify `rtol=1e-3`, `atol=1e-6`. For example:\n```\ndiffrax.NewtonNonlinearSolver(rtol=1e-3, atol=1e-6)\n```"
errorClass: ValueError
symptoms:
  - Kvaerno5 fails with constant steps
  - implicit Euler asks for rtol and atol
  - switching to a stiff ODE method fails without a PID controller
documentation: >-
  An implicit solver finds a root at each step, and borrows its tolerances from the adaptive controller.
  Fixed steps leave it with none.
triggerScenarios: '`Kvaerno5()` or `ImplicitEuler()` without `stepsize_controller`.'
solutions:
  - cause: An implicit solver runs with the default, fixed steps.
    fix: >-
      Pass `stepsize_controller=diffrax.PIDController(rtol=1e-5, atol=1e-5)`. To keep fixed steps, give
      the solver `root_finder=diffrax.VeryChord(rtol=1e-5, atol=1e-5)`; a step that does not converge
      is then an error.
    example: |
      import diffrax as dfx
      import jax.numpy as jnp

      term = dfx.ODETerm(lambda t, y, args: -y)

      # before
      dfx.diffeqsolve(term, dfx.Kvaerno3(), 0, 1, 0.1, 1.0)

      # after
      controller = dfx.PIDController(rtol=1e-5, atol=1e-5)
      sol = dfx.diffeqsolve(term, dfx.Kvaerno3(), 0, 1, 0.1, 1.0, stepsize_controller=controller)
      assert jnp.allclose(sol.ys[-1], jnp.exp(-1.0), atol=1e-3)
tags: [solvers]
backgroundTag: diffrax-compatibility
