id: "aaecc580238d"
repo: pyro-ppl/numpyro
slug: distribution-got-invalid-parameter
writtenBy: model
errorMessage: "{self.__class__.__name__} distribution got invalid {param} parameter."
errorClass: ValueError
symptoms:
  - Normal with a negative or zero standard deviation fails
  - probabilities outside 0 and 1 are rejected in NumPyro
  - covariance matrix is refused as not positive definite
  - Poisson rate goes negative in my regression
documentation: >-
  A parameter of a NumPyro distribution, named in the message, violates the distribution's
  `arg_constraints`. NaN violates every constraint. Since NumPyro 0.20 this check is on by default;
  earlier releases run it on request, and after a failed search for initial values.
solutions:
  - cause: >-
      A parameter left its allowed range, often because a linear predictor is used without a link
      function.
    fix: >-
      Print the minimum of the value, and look for NaN, zeros or codes such as -999 in the data that it
      comes from; fix those in the data. If it is a linear predictor, make a `rate` or
      `concentration` positive with `jnp.exp`, which puts its coefficients on the log scale. Give a
      sampled one a positive prior. In a `Uniform`, keep `low` under `high`.
    sign: The message names a parameter such as `rate` or `concentration`.
    example: |
      import jax.numpy as jnp
      import numpyro.distributions as dist

      predictor = jnp.array([-1.0, 0.0])

      # before
      counts = dist.Poisson(predictor)

      # after
      counts = dist.Poisson(jnp.exp(predictor))
      assert jnp.isclose(counts.log_prob(0)[1], -1.0)
  - cause: The mean is NaN or infinite, usually because a predictor is.
    fix: >-
      Test every input with `jnp.isfinite(x).all()`, after scaling too: dividing an all-zero column
      by its mean, or a constant one by its deviation, gives NaN. Drop such columns and missing
      rows. If the inputs are finite, look for a log or fractional power of a negative number in the
      model.
    sign: The message names `loc`.
    when: {text: invalid loc parameter}
    only: {text: invalid loc parameter}
    example: |
      import jax.numpy as jnp
      import numpyro.distributions as dist

      x = jnp.array([[1.0, 0.0], [3.0, 0.0]])

      # before
      dist.Normal((x / x.mean(0)).sum(1), 1.0)

      # after
      x = x[:, x.any(axis=0)]
      assert dist.Normal((x / x.mean(0)).sum(1), 1.0).mean.tolist() == [0.5, 1.5]
  - cause: A scale is zero, negative or NaN.
    fix: >-
      Give it a positive prior, such as `dist.HalfNormal(1.0)`, or declare it with
      `numpyro.param(name, 1.0, constraint=dist.constraints.positive)`. If it is computed from data,
      such as a channel's cost or a measurement error, find the zeros and NaNs there.
    sign: The message names `scale`.
    when: {text: invalid scale parameter}
    only: {text: invalid scale parameter}
    example: |
      import numpyro
      import numpyro.distributions as dist
      from numpyro import handlers

      def model(prior):
          sigma = numpyro.sample("sigma", prior.expand([20]))
          return dist.Normal(0.0, sigma)

      # before
      handlers.seed(model, 0)(dist.Normal(0.0, 1.0))

      # after
      assert handlers.seed(model, 0)(dist.HalfNormal(1.0)).scale.min() > 0
  - cause: Unbounded scores were passed as probabilities, or class probabilities do not sum to 1.
    fix: >-
      The first position means `probs`. If the values are log-odds or a network's raw output, name
      the argument: `dist.Bernoulli(logits=scores)`, `dist.Categorical(logits=scores)`. Counts,
      weights and percentages are not logits: divide class weights by their sum over the last axis,
      and percentages by 100.
    sign: The message names `probs`.
    when: {text: invalid probs parameter}
    only: {text: invalid probs parameter}
    example: |
      import jax.numpy as jnp
      import numpyro.distributions as dist

      scores = jnp.array([-2.0, 0.0])

      # before
      coin = dist.Bernoulli(scores)

      # after
      coin = dist.Bernoulli(logits=scores)
      assert coin.mean[1] == 0.5
  - cause: The covariance is not symmetric and positive definite, at least in 32-bit arithmetic.
    fix: >-
      For a kernel matrix, call `numpyro.enable_x64()` at the start, and add jitter that is small
      beside the diagonal: `cov + 1e-4 * jnp.eye(n)` suits variances near 1, and swamps tiny ones.
      Build a learned covariance from `dist.LKJCholesky` and pass the factor as `scale_tril=`.
    sign: The message names `covariance_matrix`, `precision_matrix` or `scale_tril`.
    when: {text: [invalid covariance_matrix, invalid precision_matrix, invalid scale_tril]}
    only: {text: [invalid covariance_matrix, invalid precision_matrix, invalid scale_tril]}
    example: |
      import jax.numpy as jnp
      import numpyro.distributions as dist

      x = jnp.array([1.0, 1.0])  # a repeated input makes the kernel singular
      cov = jnp.exp(-((x[:, None] - x) ** 2))

      # before
      dist.MultivariateNormal(jnp.zeros(2), cov)

      # after
      gp = dist.MultivariateNormal(jnp.zeros(2), cov + 1e-4 * jnp.eye(2))
      assert jnp.allclose(gp.scale_tril @ gp.scale_tril.T, cov, atol=1e-3)
references:
  - https://github.com/google/lightweight_mmm/issues/124
  - https://github.com/google/lightweight_mmm/issues/115
tags: [distributions]
backgroundTag: numpyro-distributions
