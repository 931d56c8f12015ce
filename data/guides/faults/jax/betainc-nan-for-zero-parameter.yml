id: betainc-nan-for-zero-parameter
repo: jax-ml/jax
slug: betainc-nan-for-zero-parameter
writtenBy: model
title: jax.scipy.special.betainc returns NaN when a or b is 0
package: jax
since: 0.4.7
fixedIn: 0.6.0
documentation: >-
  `betainc(a, b, x)` returned NaN when one of `a` and `b` was 0, in place of the limit of 1 or 0. It was also
  inaccurate for an `a` close to zero.
workaround: >-
  For `0 < x < 1`, select the limits yourself: `jnp.where(a == 0, 1.0, jnp.where(b == 0, 0.0, betainc(a, b, x)))`.
references:
  - https://github.com/jax-ml/jax/commit/ab42a3e6382a0e2eedcc63176f36ec0d48f617bf
tags: [scipy]
backgroundTag: known-bug
