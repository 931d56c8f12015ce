id: "ecbf30da6318"
repo: pyro-ppl/numpyro
slug: out-of-support-values
writtenBy: model
errorMessage: "Out-of-support values provided to log prob method. The value argument should be within the support."
wordings:
  - "Site {site}: Out-of-support values provided to log prob method. The value argument should be within the support."
errorClass: UserWarning
symptoms:
  - observed data is impossible under the likelihood
  - negative or NaN observations give a warning in NumPyro
  - log_prob is minus infinity for data outside the range
documentation: >-
  A value was scored under a distribution that cannot produce it. With validation on, its log density
  becomes minus infinity, so a fit on such data fails to start or gives an infinite loss.
solutions:
  - cause: The observations include NaN, or lie outside the likelihood's range.
    fix: >-
      Find them with `y[~d.support(y)]`, where `d` is the distribution. Drop missing values. Recode
      labels to start at 0, such as -1/1 to 0/1 for `Bernoulli`. If zeros, negatives or fractions are
      real data, choose a likelihood that covers them.
    example: |
      import jax.numpy as jnp
      import numpyro.distributions as dist

      coin, y = dist.Bernoulli(0.25), jnp.array([-1, 1])

      # before
      coin.log_prob(y)

      # after
      assert jnp.allclose(jnp.exp(coin.log_prob((y + 1) // 2)), jnp.array([0.75, 0.25]))
tags: [distributions]
backgroundTag: numpyro-distributions
