id: quantile-trips-debug-nans-without-jit
repo: jax-ml/jax
slug: quantile-trips-debug-nans-without-jit
writtenBy: model
errorMessage: "invalid value (nan) encountered in jit(convert_element_type)"
errorClass: FloatingPointError
shared: true
package: jax
since: 0.4.7
fixedIn: 0.4.36
when: {frames: jax/_src/numpy/reductions.py, function: _quantile}
documentation: >-
  With `jax_debug_nans` on and `jit` disabled, `jnp.quantile`, `jnp.percentile` and `jnp.median` raised on healthy
  data, because they build a NaN constant to pass on any NaN in the input.
workaround: >-
  Wrap the call in `with jax.debug_nans(False):`.
reproduction: |
  import jax
  import jax.numpy as jnp

  with jax.debug_nans(True), jax.disable_jit():
      middle = jnp.median(jnp.array([4.0, 1.0, 9.0]))
  assert middle == 4
references:
  - https://github.com/jax-ml/jax/pull/24733
tags: [numpy]
backgroundTag: known-bug
