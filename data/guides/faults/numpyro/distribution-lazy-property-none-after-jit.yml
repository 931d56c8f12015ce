id: distribution-lazy-property-none-after-jit
repo: pyro-ppl/numpyro
slug: distribution-lazy-property-none-after-jit
writtenBy: model
title: MultivariateNormal.covariance_matrix is None after the distribution passes through jit or vmap
package: numpyro
since: 0.13.0
fixedIn: 0.15.0
documentation: >-
  A distribution that was rebuilt as a pytree got `None` for each lazily computed parameter that had not been read
  before, such as the `covariance_matrix` and `precision_matrix` of a `MultivariateNormal`.
workaround: >-
  Read the attribute once before the distribution is passed, or compute it from `scale_tril`.
reproduction: |
  import jax
  import jax.numpy as jnp
  import numpyro.distributions as dist

  normal = dist.MultivariateNormal(jnp.zeros(2), scale_tril=2 * jnp.eye(2))
  found = jax.jit(lambda d: d)(normal).covariance_matrix
  assert found is not None and found.tolist() == [[4, 0], [0, 4]], f"the covariance is {found}"
references:
  - https://github.com/pyro-ppl/numpyro/pull/1778
tags: [distributions]
backgroundTag: known-bug
