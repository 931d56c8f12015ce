id: "1287aa257b75"
repo: patrick-kidger/diffrax
slug: constant-step-size-needs-dt0
writtenBy: model
errorMessage: "Constant step size solvers cannot select step size automatically; please pass a value for `dt0`."
errorClass: ValueError
symptoms:
  - ODE solve fails with dt0=None
  - diffrax does not choose the first time step for me
  - Tsit5 or Dopri5 is not adaptive without a controller
documentation: >-
  `diffeqsolve` takes fixed steps unless it is given a controller, even with a solver such as `Tsit5`
  or `Dopri5`. Only an adaptive controller can choose the first step.
triggerScenarios: '`dt0=None` without `stepsize_controller`.'
solutions:
  - cause: '`dt0` is `None` and the steps are fixed.'
    fix: >-
      Add `stepsize_controller=diffrax.PIDController(rtol=1e-5, atol=1e-5)` for adaptive steps, or give
      `dt0` a number.
    example: |
      import diffrax as dfx
      import jax.numpy as jnp

      term = dfx.ODETerm(lambda t, y, args: -y)

      # before
      dfx.diffeqsolve(term, dfx.Tsit5(), 0, 1, None, 1.0)

      # after
      controller = dfx.PIDController(rtol=1e-5, atol=1e-5)
      sol = dfx.diffeqsolve(term, dfx.Tsit5(), 0, 1, None, 1.0, stepsize_controller=controller)
      assert jnp.allclose(sol.ys[-1], jnp.exp(-1.0), atol=1e-3)
tags: [step-size]
backgroundTag: diffrax-times
