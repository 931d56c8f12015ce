id: linear-solve-transpose-fails-on-zero-cotangent
repo: jax-ml/jax
slug: linear-solve-transpose-fails-on-zero-cotangent
writtenBy: model
errorMessage: "Argument 'Zero({aval})' of type '<class 'jax._src.ad_util.Zero'>' is not a valid JAX type"
errorClass: TypeError
shared: true
package: jax
since: 0.2.14
fixedIn: 0.7.0
when: {caller: [custom_linear_solve, linalg.solve]}
documentation: >-
  Reverse-mode differentiation through `lax.custom_linear_solve` failed when a part of the solution had no influence
  on the result. `jnp.linalg.solve` is built on it, and met this in derivatives of higher order.
workaround: >-
  Take the outermost derivative in forward mode, with `jax.jacfwd`.
reproduction: |
  import jax

  def first_unknown(b):
      double = lambda v: [2 * each for each in v]
      halve = lambda _, v: [each / 2 for each in v]
      return jax.lax.custom_linear_solve(double, [b, 3 * b], halve, symmetric=True)[0]

  assert jax.grad(first_unknown)(1.0) == 0.5
references:
  - https://github.com/jax-ml/jax/issues/29342
tags: [autodiff, linalg]
backgroundTag: known-bug
