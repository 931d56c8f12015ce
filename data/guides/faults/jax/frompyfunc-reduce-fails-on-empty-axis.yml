id: frompyfunc-reduce-fails-on-empty-axis
repo: jax-ml/jax
slug: frompyfunc-reduce-fails-on-empty-axis
writtenBy: model
errorMessage: "index is out of bounds for axis {axis} with size 0"
errorClass: IndexError
shared: true
package: jax
since: 0.4.15
fixedIn: 0.7.0
when: {frames: jax/_src/numpy/ufunc_api.py, function: [_reduce_via_scan, _accumulate_via_scan]}
documentation: >-
  The `reduce` and `accumulate` methods of a ufunc from `jnp.frompyfunc` indexed the array even when the axis was
  empty, where `reduce` should return the identity.
workaround: >-
  Test `x.shape[axis] == 0` first, and in that case build the result with `jnp.full`.
reproduction: |
  import jax.numpy as jnp

  product = jnp.frompyfunc(lambda a, b: a * b, nin=2, nout=1, identity=1)
  result = product.reduce(jnp.zeros((0, 2)))
  assert result.tolist() == [1, 1]
references:
  - https://github.com/jax-ml/jax/commit/fde8205c52b503bc0de4d7c36f417d16293908c8
tags: [numpy]
backgroundTag: known-bug
