id: equinox-integer-tangents-fail-on-jax-0-4-34
repo: patrick-kidger/equinox
slug: equinox-integer-tangents-fail-on-jax-0-4-34
writtenBy: model
errorMessage: "Custom JVP rule must produce primal and tangent outputs with corresponding shapes and dtypes, but got:\n{disagreements}"
errorClass: TypeError
shared: true
package: equinox
since: 0.11.7
fixedIn: 0.11.8
when:
  - {text: 'ShapedArray(float0[])', function: _resolve_perturb_val}
  - {text: 'ShapedArray(float0[])', source: diffeqsolve}
  - {text: 'primal bool[] with tangent bool[]', frames: diffrax}
  - {text: 'primal int32[] with tangent int32[]', frames: diffrax}
documentation: >-
  JAX 0.4.34 began to demand `float0` tangents for integers and booleans, and Equinox's own rules still returned the
  old kind. Differentiating `diffeqsolve` failed although the program defined no rule itself.
workaround: Stay on JAX 0.4.33.
reproduction: |
  import diffrax as dfx
  import jax
  import jax.numpy as jnp

  def final(rate):
      term = dfx.ODETerm(lambda t, y, args: -rate * y)
      return dfx.diffeqsolve(term, dfx.Heun(), 0, 1, 1.0, jnp.array(1.0), max_steps=4).ys[0]

  assert jnp.allclose(jax.grad(final)(jnp.array(0.5)), -0.5)
beside: [jax==0.4.34, diffrax==0.6.0]
references:
  - https://github.com/patrick-kidger/diffrax/issues/508
tags: [autodiff]
backgroundTag: known-bug
