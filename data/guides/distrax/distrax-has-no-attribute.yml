id: distrax-has-no-attribute
repo: google-deepmind/distrax
slug: distrax-has-no-attribute
writtenBy: model
errorMessage: "module 'distrax' has no attribute '{name}'"
wordings:
  - "module 'distrax.{submodule}' has no attribute '{name}'"
  - "cannot import name '{name}' from 'distrax'"
  - "cannot import name '{name}' from 'distrax.{submodule}'"
  - "No module named 'distrax.{submodule}'"
errorClass: AttributeError
documentation: >-
  The installed Distrax has no such name or module, and everything public in it is at the top level. It
  reimplements only a part of TensorFlow Probability, and gives some classes other names. The rest can be
  taken from TFP's JAX substrate, whose objects Distrax accepts.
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
  - cause: >-
      The code uses a submodule that Distrax lacks, or a private one that has changed.
    fix: >-
      Import the class from `distrax` directly: unlike TFP, it has no public `distributions` or `bijectors`
      module. For a helper under `_src`, paste the error to check which releases of Distrax had it.
    sign: The message quotes a path below `distrax`.
    when: {text: "'distrax.*"}
tags: [distributions]
backgroundTag: unsupported-feature
