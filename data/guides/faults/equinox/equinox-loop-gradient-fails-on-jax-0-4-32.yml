id: equinox-loop-gradient-fails-on-jax-0-4-32
repo: patrick-kidger/equinox
slug: equinox-loop-gradient-fails-on-jax-0-4-32
writtenBy: model
errorMessage: "Closure-converted function called with different dynamic arguments to the example arguments provided"
errorClass: ValueError
shared: true
package: equinox
since: 0.11.6
fixedIn: 0.11.7
when: {function: _resolve_perturb_val}
documentation: >-
  Beside JAX 0.4.32 or 0.4.33, the backward pass of Equinox's checkpointed loop rejected its own state. A Diffrax
  solve ran, but `jax.grad` of it failed.
workaround: Stay on JAX 0.4.31.
reproduction: |
  import diffrax as dfx
  import jax
  import jax.numpy as jnp

  def final(rate):
      term = dfx.ODETerm(lambda t, y, args: -rate * y)
      return dfx.diffeqsolve(term, dfx.Heun(), 0, 1, 1.0, jnp.array(1.0), max_steps=4).ys[0]

  assert jnp.allclose(jax.grad(final)(jnp.array(0.5)), -0.5)
beside: [jax==0.4.33, diffrax==0.6.0]
references:
  - https://github.com/jax-ml/jax/issues/23690
tags: [autodiff]
backgroundTag: known-bug
