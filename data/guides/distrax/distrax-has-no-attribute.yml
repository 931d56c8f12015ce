id: distrax-has-no-attribute
repo: google-deepmind/distrax
slug: distrax-has-no-attribute
writtenBy: model
errorMessage: "module 'distrax' has no attribute '{name}'"
wordings:
  - "cannot import name '{name}' from 'distrax'"
errorClass: AttributeError
documentation: >-
  Distrax reimplements only a part of TensorFlow Probability, and gives some classes other names. The
  rest can be taken from TFP's JAX substrate, whose objects Distrax accepts.
solutions:
  - cause: The distribution or bijector exists only in TensorFlow Probability.
    fix: >-
      Import it from `tensorflow_probability.substrates.jax`, and convert it with `distrax.as_distribution`
      or `distrax.as_bijector` where you need the Distrax methods.
    sign: The name is one such as `Poisson` or `Exp`.
    example: |
      import distrax
      import jax.numpy as jnp
      from tensorflow_probability.substrates import jax as tfp

      # before
      dist = distrax.Poisson(2.0)

      # after
      dist = distrax.as_distribution(tfp.distributions.Poisson(2.0))
      assert jnp.allclose(dist.log_prob(0.0), -2.0)
  - cause: Distrax calls the class something else.
    fix: >-
      Write `distrax.Transformed` for `TransformedDistribution`, `distrax.Inverse` for `Invert`, `distrax.MultivariateNormalTri`
      for `MultivariateNormalTriL`, and `distrax.MultivariateNormalFullCovariance` for a `MultivariateNormal`
      with a covariance matrix.
    sign: The message has one of these four names.
    when: {value: name, holds: [TransformedDistribution, Invert, MultivariateNormalTriL, MultivariateNormal]}
    example: |
      import distrax

      base = distrax.Normal(0.0, 1.0)

      # before
      dist = distrax.TransformedDistribution(base, distrax.Shift(2.0))

      # after
      dist = distrax.Transformed(base, distrax.Shift(2.0))
      assert dist.mean() == 2.0
tags: [distributions]
backgroundTag: unsupported-feature
