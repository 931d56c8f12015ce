id: equinox-maybe-set-parameter-not-hashable
repo: patrick-kidger/equinox
slug: equinox-maybe-set-parameter-not-hashable
writtenBy: model
errorMessage: "In a call to primitive maybe_set, the value of parameter kwargs was not hashable"
errorClass: TypeError
package: equinox
since: 0.12.2
fixedIn: 0.13.0
when: {text: primitive maybe_set}
documentation: >-
  Equinox's loops passed a dict as a parameter of a primitive, which JAX 0.7 forbids. Even a plain `diffeqsolve` with
  a Runge-Kutta solver failed.
workaround: Stay on JAX 0.6.2.
reproduction: |
  import diffrax as dfx
  import jax
  import jax.numpy as jnp

  def final(rate):
      term = dfx.ODETerm(lambda t, y, args: -rate * y)
      return dfx.diffeqsolve(term, dfx.Heun(), 0, 1, 1.0, jnp.array(1.0), max_steps=4).ys[0]

  assert jnp.allclose(final(0.5), 0.625)
beside: [jax==0.7.0, diffrax==0.7.0]
references:
  - https://github.com/patrick-kidger/diffrax/issues/662
tags: [autodiff]
backgroundTag: known-bug
