id: special-beta-loses-its-sign
repo: jax-ml/jax
slug: special-beta-loses-its-sign
writtenBy: model
title: jax.scipy.special.beta is positive where the beta function is negative
package: jax
since: 0.4.21
fixedIn: 0.4.27
documentation: >-
  `beta` was computed as the exponential of `betaln`, which drops the sign that the function can have for a negative
  argument.
workaround: >-
  Compute `gamma(a) * gamma(b) / gamma(a + b)` with `jax.scipy.special.gamma`, for arguments small enough not to
  overflow.
reproduction: |
  from jax.scipy import special

  value = special.beta(-0.5, 2.0)
  assert abs(value + 4.0) < 1e-3, f"beta(-0.5, 2) is {value}, not -4"
references:
  - https://github.com/jax-ml/jax/pull/20589
tags: [scipy]
backgroundTag: known-bug
