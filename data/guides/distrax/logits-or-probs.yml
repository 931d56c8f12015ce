id: "02cef7350cf7"
repo: google-deepmind/distrax
slug: logits-or-probs
writtenBy: model
errorMessage: "One and exactly one of `logits` and `probs` should be `None`, but `logits` is {logits}\
  \ and `probs` is {probs}."
errorClass: ValueError
documentation: >-
  A discrete distribution is defined by `logits` or by `probs`, and derives the other. It was given both,
  or neither.
solutions:
  - cause: Both arguments are set, or the one you passed is `None`.
    fix: >-
      Pass just one, by keyword: `logits=` for a network's raw output, `probs=` after a softmax or sigmoid.
      The first positional parameter is `logits`, so probabilities passed without the keyword give a wrong
      distribution and no error.
    example: |
      import distrax
      import jax
      import jax.numpy as jnp

      logits = jnp.log(jnp.array([1.0, 3.0]))

      # before
      dist = distrax.Categorical(logits=logits, probs=jax.nn.softmax(logits))

      # after
      dist = distrax.Categorical(logits=logits)
      assert jnp.allclose(dist.probs, jnp.array([0.25, 0.75]))
tags: [distributions]
