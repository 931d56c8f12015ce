id: var-trips-debug-nans-without-jit
repo: jax-ml/jax
slug: var-trips-debug-nans-without-jit
writtenBy: model
errorMessage: "invalid value (nan) encountered in jit(convert_element_type)"
errorClass: FloatingPointError
shared: true
package: jax
since: 0.4.29
fixedIn: 0.4.31
when: {frames: jax/_src/numpy/reductions.py, function: _var}
documentation: >-
  With `jax_debug_nans` on and `jit` disabled, `jnp.var` and `jnp.std` raised on healthy data, because they build a
  NaN constant for the case of too few elements.
workaround: >-
  Wrap the call in `with jax.debug_nans(False):`, or compute `jnp.mean((x - x.mean()) ** 2)`.
reproduction: |
  import jax
  import jax.numpy as jnp

  with jax.debug_nans(True), jax.disable_jit():
      variance = jnp.var(jnp.array([1.0, 5.0]))
  assert variance == 4
references:
  - https://github.com/jax-ml/jax/pull/22312
tags: [numpy]
backgroundTag: known-bug
