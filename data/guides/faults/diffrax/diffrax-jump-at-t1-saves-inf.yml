id: diffrax-jump-at-t1-saves-inf
repo: patrick-kidger/diffrax
slug: diffrax-jump-at-t1-saves-inf
writtenBy: model
title: "diffrax.diffeqsolve saves inf at the final time when jump_ts contains t1"
package: diffrax
since: 0.7.0
fixedIn: 0.7.1
documentation: >-
  With `t1` among the `jump_ts`, the last step stopped just short of `t1`, and a time in `SaveAt(ts=...)` that
  equalled `t1` was never filled in. It took a large `t1`, such as 1000 in float32.
workaround: >-
  Leave `t1` out of `jump_ts`.
reproduction: |
  import diffrax as dfx
  import jax.numpy as jnp

  controller = dfx.PIDController(rtol=1e-4, atol=1e-6, jump_ts=jnp.array([100.0, 500.0]))
  sol = dfx.diffeqsolve(
      dfx.ODETerm(lambda t, y, args: jnp.ones_like(y)), dfx.Heun(), 0.0, 500.0, 1.0, 0.0,
      saveat=dfx.SaveAt(ts=[250.0, 500.0]), stepsize_controller=controller,
  )
  assert jnp.allclose(sol.ys, jnp.array([250.0, 500.0]), atol=0.1), f"{sol.ys}, not [250, 500]"
beside: [optimistix==0.0.11]
references:
  - https://github.com/patrick-kidger/diffrax/issues/663
  - https://github.com/patrick-kidger/diffrax/pull/660
tags: [solvers, step-size]
backgroundTag: known-bug
