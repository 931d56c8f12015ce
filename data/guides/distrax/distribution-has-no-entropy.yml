id: "20387afdf5cd"
repo: google-deepmind/distrax
slug: distribution-has-no-entropy
writtenBy: model
errorMessage: "Distribution `{self.name}` does not implement `entropy`."
errorClass: NotImplementedError
documentation: >-
  The class named in the message has no formula for its entropy. Mixtures are the usual case, since theirs
  has no closed form.
solutions:
  - cause: An exact entropy is asked of a mixture.
    fix: >-
      Use the Monte Carlo estimate `-dist.log_prob(samples).mean(0)`. Its value is unbiased, but its gradient
      is not, because the choice of component is discrete; to train on it, sample each component and weight
      the terms by the mixture's probabilities.
    example: |
      import distrax
      import jax
      import jax.numpy as jnp

      key = jax.random.key(0)
      mixture = distrax.MixtureSameFamily(
          distrax.Categorical(probs=jnp.array([0.3, 0.7])), distrax.Normal(jnp.array([-10.0, 10.0]), 1.0)
      )

      # before
      entropy = mixture.entropy()

      # after
      entropy = -mixture.log_prob(mixture.sample(seed=key, sample_shape=20_000)).mean(0)
      # The components hardly overlap, so the two entropies add up.
      expected = mixture.mixture_distribution.entropy() + distrax.Normal(0.0, 1.0).entropy()
      assert abs(entropy - expected) < 0.03
tags: [distributions]
