id: custom-jvp-symbolic-zero-under-vmap-of-jit
repo: jax-ml/jax
slug: custom-jvp-symbolic-zero-under-vmap-of-jit
writtenBy: model
errorMessage: "Argument 'Zero(ShapedArray({aval}))' of type '<class 'jax._src.ad_util.Zero'>' is not a valid JAX type"
errorClass: TypeError
shared: true
package: jax
since: 0.6.0
fixedIn: 0.6.1
when: {source: vmap, unless: {caller: [solve, custom_linear_solve]}}
documentation: >-
  Differentiating `vmap` of a jitted `custom_jvp` function failed when its rule returned a `SymbolicZero` as a
  tangent.
workaround: >-
  Return an array of zeros from the rule in place of the `SymbolicZero`.
reproduction: |
  import jax
  import jax.numpy as jnp
  from jax.custom_derivatives import SymbolicZero

  @jax.custom_jvp
  def snap(x):
      return jnp.round(x)

  snap.defjvp(lambda xs, ts: (snap(*xs), SymbolicZero(jax.typeof(xs[0]))), symbolic_zeros=True)
  value, tangent = jax.jvp(jax.vmap(jax.jit(snap)), (jnp.array([0.2, 1.7]),), (jnp.ones(2),))
  assert value.tolist() == [0, 2] and tangent.tolist() == [0, 0]
references:
  - https://github.com/jax-ml/jax/issues/28144
tags: [autodiff, vmap]
backgroundTag: known-bug
