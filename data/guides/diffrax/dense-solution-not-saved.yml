id: "07efb1f70dd4"
repo: patrick-kidger/diffrax
slug: dense-solution-not-saved
writtenBy: model
errorMessage: "Dense solution has not been saved; pass SaveAt(dense=True)."
errorClass: ValueError
symptoms:
  - sol.evaluate fails after the solve
  - cannot interpolate the ODE result at an arbitrary time
  - querying the trajectory between time points fails
documentation: >-
  By default a solution holds only the final value. `sol.evaluate` and `sol.derivative` need the interpolation
  of every step, which is kept on request.
triggerScenarios: '`sol.evaluate(t)` after a solve with the default `saveat`, or with `SaveAt(ts=...)`.'
solutions:
  - cause: The solve did not keep dense output.
    fix: >-
      Pass `saveat=diffrax.SaveAt(dense=True)`, adding `t1=True` if you also read `sol.ys`. When the times
      are known beforehand, `SaveAt(ts=ts)` and `sol.ys` use less memory.
    example: |
      import diffrax as dfx
      import jax.numpy as jnp

      term = dfx.ODETerm(lambda t, y, args: -y)

      # before
      dfx.diffeqsolve(term, dfx.Heun(), 0, 1, 0.01, 1.0).evaluate(0.5)

      # after
      sol = dfx.diffeqsolve(term, dfx.Heun(), 0, 1, 0.01, 1.0, saveat=dfx.SaveAt(dense=True))
      assert jnp.allclose(sol.evaluate(0.5), jnp.exp(-0.5), atol=1e-3)
tags: [solvers]
backgroundTag: wrong-state
