id: gamma-logpdf-trips-debug-nans-below-support
repo: jax-ml/jax
slug: gamma-logpdf-trips-debug-nans-below-support
writtenBy: model
errorMessage: "invalid value (nan) encountered in jit(log)"
errorClass: FloatingPointError
shared: true
package: jax
since: 0.2.18
fixedIn: 0.4.36
when: {frames: jax/_src/scipy/stats/gamma.py, caller: xlogy}
documentation: >-
  With `jax_debug_nans` on, `jax.scipy.stats.gamma.logpdf` and `pdf` raised for a point below `loc`. They took the
  logarithm of a negative number, and only afterwards replaced the result.
workaround: >-
  Pass `jnp.where(x < loc, loc + 1, x)` as the point, and set the result to `-inf` (0 for `pdf`) where `x < loc`.
reproduction: |
  import jax
  from jax.scipy import stats

  with jax.debug_nans(True):
      density = stats.gamma.pdf(-2.0, 3.0)
  assert density == 0
references:
  - https://github.com/jax-ml/jax/issues/24939
tags: [scipy]
backgroundTag: known-bug
