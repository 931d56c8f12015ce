id: "7c8e9c2f4230"
repo: google-deepmind/distrax
slug: distribution-has-no-mode
writtenBy: model
errorMessage: "Distribution `{self.name}` does not implement `mode`."
errorClass: NotImplementedError
documentation: >-
  Distrax gives a mode only where it has a formula for one. The peak of a mixture has to be searched for.
solutions:
  - cause: >-
      `mode()` is called on a mixture.
    fix: >-
      Evaluate the mixture's `log_prob` at the modes of its components and take the best. This is close
      to the true mode when the components are well apart, and only a starting point for an optimiser
      when they overlap.
    example: |
      import distrax
      import jax.numpy as jnp

      mixture = distrax.MixtureSameFamily(
          distrax.Categorical(probs=jnp.array([0.3, 0.7])), distrax.Normal(jnp.array([-10.0, 10.0]), 1.0)
      )

      # before
      mixture.mode()

      # after
      candidates = mixture.components_distribution.mode()
      assert candidates[jnp.argmax(mixture.log_prob(candidates))] == 10.0
tags: [distributions]
