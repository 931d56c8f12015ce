id: "f28aa786418a"
repo: google-deepmind/distrax
slug: independent-has-too-few-batch-axes
writtenBy: model
errorMessage: "`reinterpreted_batch_ndims` is {reinterpreted_batch_ndims}, but distribution `{distribution.name}`\
  \ has only {dist_batch_ndims} batch dimensions."
errorClass: ValueError
documentation: >-
  `Independent` turns trailing batch axes into event axes, over which `log_prob` sums. It was asked for
  more of them than the distribution's parameters provide.
solutions:
  - cause: The parameters are scalars, or the count was mistaken for a size.
    fix: >-
      Give the parameters the shape of one event, and set `reinterpreted_batch_ndims` to the number of
      its axes: 1 for a vector of any length.
    sign: The distribution has scalar events, like `Normal` or `Bernoulli`.
    example: |
      import distrax
      import jax.numpy as jnp

      # before
      dist = distrax.Independent(distrax.Normal(0.0, 1.0), 1)

      # after
      dist = distrax.Independent(distrax.Normal(jnp.zeros(2), 1.0), 1)
      assert jnp.allclose(dist.log_prob(jnp.zeros(2)), -jnp.log(2 * jnp.pi))
  - cause: The distribution is multivariate already.
    fix: >-
      Remove the `Independent`. Around a batch of such distributions it would raise nothing, and would
      sum the log-probabilities of different examples.
    sign: The message names a multivariate normal.
    when: {text: MultivariateNormal*}
    example: |
      import distrax
      import jax.numpy as jnp

      base = distrax.MultivariateNormalDiag(jnp.zeros(2), jnp.ones(2))

      # before
      dist = distrax.Independent(base, 1)

      # after
      assert jnp.allclose(base.log_prob(jnp.zeros(2)), -jnp.log(2 * jnp.pi))
tags: [distributions]
backgroundTag: wrong-rank
