id: "682cbe75e1cd"
repo: patrick-kidger/diffrax
slug: saveat-ts-must-lie-between-t0-and-t1
writtenBy: model
errorMessage: "saveat.ts must lie between t0 and t1."
errorClass: EquinoxRuntimeError
symptoms:
  - output times fall outside the integration interval
  - last time point is slightly past the end of the ODE solve
  - asking for the solution before the start time fails
documentation: >-
  Diffrax saves only within the interval that it solves. The comparison is exact, so a last time that
  exceeds `t1` by a rounding error fails too.
triggerScenarios: >-
  Observation times that run past `t1`, or a grid from `jnp.arange(t0, t1 + dt, dt)` that overshoots.
solutions:
  - cause: A save time is before `t0` or after `t1`.
    fix: >-
      Take the end from the grid: `t1=ts[-1]`. Keep `t0` as the time at which `y0` holds, and drop any
      save times before it.
    example: |
      import diffrax as dfx
      import jax.numpy as jnp

      term = dfx.ODETerm(lambda t, y, args: -y)
      ts = jnp.array([0.0, 1.0, 2.0])

      # before
      dfx.diffeqsolve(term, dfx.Heun(), 0, 1, 0.01, 1.0, saveat=dfx.SaveAt(ts=ts))

      # after
      sol = dfx.diffeqsolve(term, dfx.Heun(), 0, ts[-1], 0.01, 1.0, saveat=dfx.SaveAt(ts=ts))
      assert jnp.allclose(sol.ys, jnp.exp(-ts), atol=1e-3)
tags: [solvers]
backgroundTag: diffrax-times
