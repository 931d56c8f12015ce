id: equinox-jacfwd-has-no-unmapping-handler
repo: patrick-kidger/equinox
slug: equinox-jacfwd-has-no-unmapping-handler
writtenBy: model
errorMessage: "no unmapping handler for 0 of type <class 'int'>"
errorClass: TypeError
package: equinox
since: 0.11.11
fixedIn: 0.11.12
when: {frames: equinox/internal/_primitive.py}
documentation: >-
  Equinox called JAX's `unmapped_aval` with an argument list that JAX 0.5.3 no longer has. Applying `jax.jacfwd` to a
  Diffrax solve ran into it.
workaround: Use `jax.jacrev`.
reproduction: |
  import diffrax as dfx
  import jax
  import jax.numpy as jnp

  def final(rate):
      term = dfx.ODETerm(lambda t, y, args: -rate * y)
      return dfx.diffeqsolve(term, dfx.Heun(), 0, 1, 1.0, jnp.array(1.0), max_steps=4, adjoint=dfx.DirectAdjoint()).ys[0]

  assert jnp.allclose(jax.jacfwd(final)(jnp.array(0.5)), -0.5)
beside: [jax==0.5.3, diffrax==0.7.0]
references:
  - https://github.com/patrick-kidger/diffrax/issues/612
tags: [autodiff]
backgroundTag: known-bug
