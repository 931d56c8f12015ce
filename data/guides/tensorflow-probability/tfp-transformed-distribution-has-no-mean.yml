id: tfp-transformed-distribution-has-no-mean
repo: tensorflow/probability
slug: tfp-transformed-distribution-has-no-mean
writtenBy: model
errorMessage: "`{statistic}` is not implemented for non-affine `bijectors`."
errorClass: NotImplementedError
documentation: >-
  `TransformedDistribution` derives its mean, mode and spread from those of the base distribution, which is
  valid only for a shift and a scale. After a curved map such as `Tanh` or `Exp` it has no formula for them.
triggerScenarios: Asking a tanh-squashed Gaussian policy for `mean()` or `mode()` to act without noise.
solutions:
  - cause: The bijector is not linear.
    fix: >-
      Estimate the mean or the spread from samples, as in `dist.sample(n, seed=key).mean(0)`. For a
      deterministic action, `dist.bijector.forward(dist.distribution.mean())` is cheaper. With a scalar
      Gaussian base that value is the median, and in general neither the mean nor the mode.
    example: |
      import jax
      import jax.numpy as jnp
      from tensorflow_probability.substrates.jax import bijectors as tfb
      from tensorflow_probability.substrates.jax import distributions as tfd

      dist = tfd.TransformedDistribution(tfd.Normal(1.0, 1.0), tfb.Tanh())

      # before
      dist.mean()

      # after
      draws = dist.sample(20_000, seed=jax.random.key(0))
      action = dist.bijector.forward(dist.distribution.mean())
      assert abs(draws.mean() - 0.55) < 0.02
      assert jnp.isclose(action, jnp.tanh(1.0)) and jnp.isclose(dist.cdf(action), 0.5)
backgroundTag: unsupported-feature
