id: diffrax-pid-controller-stuck-at-dtmin
repo: patrick-kidger/diffrax
slug: diffrax-pid-controller-stuck-at-dtmin
writtenBy: model
title: "diffrax.PIDController with dtmin rejects the same step until max_steps is reached"
package: diffrax
since: 0.7.0
fixedIn: 0.7.1
documentation: >-
  `PIDController(dtmin=...)` should accept any step of size `dtmin`, but it measured the step as a difference of two
  times, which rounding can make slightly larger. It then rejected the same step until `max_steps` ran out.
workaround: >-
  Choose a power of two for `dtmin`, such as `2**-10`, which makes such rounding rare but does not rule it out.
reproduction: |
  import diffrax as dfx
  import jax.numpy as jnp

  controller = dfx.PIDController(rtol=1e-9, atol=1e-9, dtmin=0.1)
  sol = dfx.diffeqsolve(
      dfx.ODETerm(lambda t, y, args: -y), dfx.Heun(), 300.0, 302.0, 0.1, 1.0,
      stepsize_controller=controller, max_steps=200, throw=False,
  )
  assert sol.ts[0] == 302, f"stopped at t={sol.ts[0]} after {sol.stats['num_steps']} steps, not at 302"
beside: [optimistix==0.0.11]
references:
  - https://github.com/patrick-kidger/diffrax/issues/703
  - https://github.com/patrick-kidger/diffrax/pull/704
tags: [step-size]
backgroundTag: known-bug
