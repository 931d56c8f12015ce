id: diffrax-event-under-grad-of-vmap-reduce-or
repo: patrick-kidger/diffrax
slug: diffrax-event-under-grad-of-vmap-reduce-or
writtenBy: model
errorMessage: "Differentiation rule for 'reduce_or' not implemented"
errorClass: NotImplementedError
shared: true
package: diffrax
since: 0.6.0
fixedIn: 0.7.0
when: {frames: diffrax/_integrate.py, caller: "event_happened"}
documentation: >-
  Differentiating a vmapped `diffeqsolve` that has an `Event` with a `root_finder` failed where it tested whether any
  event had happened.
  It depends on the release of JAX: 0.4.38 shows it, and some later ones do not.
workaround: >-
  Batch the solves with `jax.lax.map` instead of `jax.vmap`.
reproduction: |
  import diffrax as dfx
  import jax
  import jax.numpy as jnp
  import optimistix as optx

  def arrival(speed):
      event = dfx.Event(lambda t, y, args, **kwargs: y - 1.0, optx.Newton(rtol=1e-4, atol=1e-4))
      term = dfx.ODETerm(lambda t, y, args: args)
      return dfx.diffeqsolve(term, dfx.Euler(), 0.0, 3.0, 0.3, 0.0, speed, event=event, max_steps=16).ts[0]

  slopes = jax.grad(lambda speeds: jax.vmap(arrival)(speeds).sum())(jnp.array([1.0, 2.0]))
  assert jnp.allclose(slopes, jnp.array([-1.0, -0.25]), atol=1e-3)
beside: [jax==0.4.38]
references:
  - https://github.com/patrick-kidger/diffrax/issues/568
  - https://github.com/patrick-kidger/diffrax/pull/578
tags: [autodiff, solvers]
backgroundTag: known-bug
