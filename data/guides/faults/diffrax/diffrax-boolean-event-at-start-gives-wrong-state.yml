id: diffrax-boolean-event-at-start-gives-wrong-state
repo: patrick-kidger/diffrax
slug: diffrax-boolean-event-at-start-gives-wrong-state
writtenBy: model
title: "diffrax.diffeqsolve returns a wrong state when a boolean event with a root finder holds at t0"
package: diffrax
since: 0.6.0
fixedIn: 0.7.1
documentation: >-
  When a boolean `Event` with a `root_finder` was already true at `t0`, the final state was interpolated from a step
  that had never been taken. `steady_state_event` meets this when the solve starts at rest.
workaround: >-
  Leave out `root_finder` for a boolean condition, where it has nothing to refine.
reproduction: |
  import diffrax as dfx
  import optimistix as optx

  event = dfx.Event(lambda t, y, args, **kwargs: y > 1, optx.Newton(rtol=1e-4, atol=1e-4))
  sol = dfx.diffeqsolve(dfx.ODETerm(lambda t, y, args: y), dfx.Euler(), 0.0, 1.0, 0.1, 5.0, event=event)
  t, y = sol.ts[0], sol.ys[0]
  assert t == 0 and y == 5, f"y={y} at t={t}, not y=5 at t=0"
beside: [optimistix==0.0.11]
references:
  - https://github.com/patrick-kidger/diffrax/issues/720
tags: [solvers]
backgroundTag: known-bug
