id: sample-takes-seed-by-keyword
repo: google-deepmind/distrax
slug: sample-takes-seed-by-keyword
writtenBy: model
errorMessage: "Distribution.sample() takes 1 positional argument but {count} were given"
wordings:
  - "Distribution.sample_and_log_prob() takes 1 positional argument but {count} were given"
errorClass: TypeError
shared: true
documentation: >-
  Both parameters of a Distrax `sample` are keyword-only. NumPyro takes the key first and TensorFlow Probability
  the shape, and neither habit works here.
solutions:
  - cause: The key or the shape is passed by position.
    fix: >-
      Write `dist.sample(seed=key, sample_shape=(n,))`. The new axes come before the batch and event axes.
    example: |
      import distrax
      import jax

      key = jax.random.key(0)

      # before
      distrax.Normal(5.0, 1.0).sample(key)

      # after
      x = distrax.Normal(5.0, 1.0).sample(seed=key, sample_shape=(2000,))
      assert abs(x.mean() - 5.0) < 0.1
tags: [distributions]
backgroundTag: wrong-argument-type
