id: diffrax-constant-step-size-takes-extra-step
repo: patrick-kidger/diffrax
slug: diffrax-constant-step-size-takes-extra-step
writtenBy: model
title: "diffrax.diffeqsolve with a constant step size drifts off the time grid and takes an extra step"
package: diffrax
since: 0.0.1
fixedIn: 0.7.1
documentation: >-
  `ConstantStepSize` found each time by adding `dt0` to the last, so rounding errors built up over a long solve. The
  times drifted off the grid, and an extra step could exceed a `max_steps` of exactly `(t1 - t0) / dt0`.
workaround: >-
  Pass `stepsize_controller=diffrax.StepTo(jnp.linspace(t0, t1, steps + 1))` with `dt0=None`.
reproduction: |
  import diffrax as dfx

  sol = dfx.diffeqsolve(dfx.ODETerm(lambda t, y, args: -y), dfx.Euler(), 0.0, 1.0, 0.001, 1.0)
  steps = sol.stats["num_steps"]
  assert steps == 1000, f"{steps} steps, not 1000"
beside: [optimistix==0.0.11]
references:
  - https://github.com/patrick-kidger/diffrax/pull/666
tags: [step-size]
backgroundTag: known-bug
