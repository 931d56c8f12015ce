id: diffrax-tiny-time-scale-jumps-to-end
repo: patrick-kidger/diffrax
slug: diffrax-tiny-time-scale-jumps-to-end
writtenBy: model
title: "diffrax.diffeqsolve gives a wrong result on very short time scales, such as nanoseconds"
package: diffrax
since: 0.0.1
fixedIn: 0.7.1
documentation: >-
  `diffeqsolve` stretched any step that ended within 1e-6 of `t1` (1e-10 in float64) to `t1` itself, whatever the
  scale of the problem. A solve over nanoseconds therefore finished in one huge step.
workaround: >-
  Rescale time so that `t1 - t0` is of order 1, and multiply the vector field by the old unit.
reproduction: |
  import diffrax as dfx
  import jax.numpy as jnp

  lifetime = 1e-8
  decay = dfx.ODETerm(lambda t, y, args: -y / lifetime)
  sol = dfx.diffeqsolve(decay, dfx.Euler(), 0.0, lifetime, lifetime / 200, 1.0)
  got = sol.ys[0]
  assert abs(got - jnp.exp(-1.0)) < 0.01, f"{got} after {sol.stats['num_steps']} steps, not 0.368"
beside: [optimistix==0.0.11]
references:
  - https://github.com/patrick-kidger/diffrax/issues/632
  - https://github.com/patrick-kidger/diffrax/issues/657
  - https://github.com/patrick-kidger/diffrax/pull/660
tags: [solvers, step-size]
backgroundTag: known-bug
