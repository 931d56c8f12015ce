id: setdiff1d-assume-unique-fails-on-matrix
repo: jax-ml/jax
slug: setdiff1d-assume-unique-fails-on-matrix
writtenBy: model
errorMessage: "boolean index did not match shape of indexed array in index {position}: got {got}, expected {expected}"
errorClass: IndexError
shared: true
package: jax
since: 0.2.22
fixedIn: 0.8.0
when: {frames: jax/_src/numpy, function: setdiff1d}
documentation: >-
  With `assume_unique=True`, `jnp.setdiff1d` did not flatten its first array, so it failed on one with more than one
  dimension.
workaround: >-
  Pass `ar1.ravel()`.
reproduction: |
  import jax.numpy as jnp

  rest = jnp.setdiff1d(jnp.arange(6).reshape(2, 3), jnp.array([1, 4]), assume_unique=True)
  assert rest.tolist() == [0, 2, 3, 5]
references:
  - https://github.com/jax-ml/jax/issues/32335
tags: [numpy]
backgroundTag: known-bug
