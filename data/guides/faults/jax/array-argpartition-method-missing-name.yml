id: array-argpartition-method-missing-name
repo: jax-ml/jax
slug: array-argpartition-method-missing-name
writtenBy: model
errorMessage: "module 'jax._src.numpy.lax_numpy' has no attribute 'argpartition'"
errorClass: AttributeError
shared: true
package: jax
since: 0.5.1
fixedIn: 0.9.1
when: {frames: jax/_src/numpy/array_methods.py, function: _argpartition}
documentation: >-
  The `argpartition` method of arrays looked for its function in a module that no longer held it, so every call
  failed.
workaround: >-
  Call the function: `jnp.argpartition(x, kth)`.
reproduction: |
  import jax.numpy as jnp

  order = jnp.array([30, 10, 20]).argpartition(1)
  assert order.tolist() == [1, 2, 0]
references:
  - https://github.com/jax-ml/jax/commit/7519619d8fac673826854155639a8a671f2a5ec6
tags: [numpy]
backgroundTag: known-bug
