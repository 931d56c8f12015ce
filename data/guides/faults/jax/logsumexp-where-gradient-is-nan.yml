id: logsumexp-where-gradient-is-nan
repo: jax-ml/jax
slug: logsumexp-where-gradient-is-nan
writtenBy: model
title: The gradient of logsumexp with where is NaN for large masked entries
package: jax
since: 0.4.27
fixedIn: 0.5.0
documentation: >-
  `jax.nn.logsumexp` and `jax.scipy.special.logsumexp` took the exponential of the entries that `where` excludes
  too. One that overflowed left the value right and put NaN in the gradient.
workaround: >-
  Replace the excluded entries first: `logsumexp(jnp.where(mask, x, -jnp.inf))`.
reproduction: |
  import jax
  import jax.numpy as jnp
  from jax.scipy import special

  mask = jnp.array([True, False, True])
  gradient = jax.grad(lambda x: special.logsumexp(x, where=mask))(jnp.array([1.0, 500.0, 1.0]))
  assert jnp.allclose(gradient, mask / 2), f"{gradient}, not [0.5, 0, 0.5]"
references:
  - https://github.com/jax-ml/jax/pull/25791
tags: [autodiff, nn]
backgroundTag: known-bug
