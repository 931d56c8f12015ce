id: geometric-logits-entropy-nan-for-small-probability
repo: pyro-ppl/numpyro
slug: geometric-logits-entropy-nan-for-small-probability
writtenBy: model
title: GeometricLogits.entropy is inaccurate or NaN for very negative logits
package: numpyro
since: 0.15.0
fixedIn: 0.15.3
documentation: >-
  The entropy of a `Geometric` given by `logits` was the difference of two terms that grow as `exp(-logits)`. For very
  negative logits they cancelled to noise, and then overflowed to NaN.
workaround: >-
  With `p = jax.nn.sigmoid(logits)`, compute `(1 - p) * jax.nn.softplus(logits) / p + jax.nn.softplus(-logits)`.
references:
  - https://github.com/pyro-ppl/numpyro/pull/1852
tags: [distributions]
backgroundTag: known-bug
