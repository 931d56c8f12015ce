id: "06886d8803c8"
repo: google-deepmind/distrax
slug: distribution-has-no-mean
writtenBy: model
errorMessage: "Distribution `{self.name}` does not implement `mean`."
errorClass: NotImplementedError
documentation: >-
  Not every Distrax class defines `mean`. `Categorical` leaves it out, as its outcomes are labels that
  need not stand for quantities.
solutions:
  - cause: The mean of a `Categorical` is requested.
    fix: >-
      Call `mode()` for the likeliest class, or compute `dist.probs @ values` if the classes stand for
      numbers.
    example: |
      import distrax
      import jax.numpy as jnp

      dist = distrax.Categorical(probs=jnp.array([0.2, 0.5, 0.3]))

      # before
      dist.mean()

      # after
      assert dist.mode() == 1
      assert jnp.allclose(dist.probs @ jnp.array([0.0, 10.0, 20.0]), 11.0)
tags: [distributions]
