id: no-kl-registered
repo: google-deepmind/distrax
slug: no-kl-registered
writtenBy: model
errorMessage: "No KL(distribution_a || distribution_b) registered for distribution_a type {first} and\
  \ distribution_b type {second}"
errorClass: NotImplementedError
shared: true
documentation: >-
  Distrax looks up exact KL divergences in TensorFlow Probability's table of pairs of classes. The pair
  in the message has no entry.
solutions:
  - cause: No formula is registered for these two families.
    fix: >-
      Estimate the divergence with `distrax.mc_estimate_kl(p, q, key, num_samples)`. If the two are really
      one family in different classes, such as `Independent(Normal)` and `Normal`, build both in the same
      way and the result is exact.
    sign: Both types are distributions.
    example: |
      import distrax
      import jax
      import jax.numpy as jnp

      key = jax.random.key(0)
      p, q = distrax.Normal(0.0, 1.0), distrax.Laplace(0.0, 1.0)

      # before
      distrax.Normal(0.0, 1.0).kl_divergence(q)

      # after
      kl = distrax.mc_estimate_kl(p, q, key, 20_000)
      assert abs(kl - (jnp.log(2.0) + jnp.sqrt(2 / jnp.pi) - p.entropy())) < 0.01
  - cause: The argument is an array of logits or probabilities.
    fix: Wrap the array in a distribution, such as `distrax.Categorical(logits=...)`.
    sign: The second type is an array or a tracer.
    when: {value: second, holds: [ArrayImpl, ndarray, '*Tracer']}
    example: |
      import distrax
      import jax.numpy as jnp

      p = distrax.Categorical(probs=jnp.array([0.5, 0.5]))
      logits = jnp.log(jnp.array([0.2, 0.8]))

      # before
      p.kl_divergence(logits)

      # after
      assert jnp.allclose(p.kl_divergence(distrax.Categorical(logits=logits)), jnp.log(1.25))
tags: [distributions]
backgroundTag: unsupported-feature
