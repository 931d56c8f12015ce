id: "255de373cd34"
repo: google-deepmind/distrax
slug: distribution-has-no-variance
writtenBy: model
errorMessage: "Distribution `{self.name}` does not implement `variance`."
errorClass: NotImplementedError
documentation: >-
  This class has no `variance` method of its own. The default `stddev` is the square root of `variance`,
  so it fails with the same words.
solutions:
  - cause: The spread of a `Transformed` distribution is requested.
    fix: >-
      Take `var(0)` or `std(0)` of a large sample. `dist.distribution.stddev()` is the spread before the
      bijector, which may be what you want to log for a policy.
    example: |
      import distrax
      import jax

      key = jax.random.key(0)
      dist = distrax.Transformed(distrax.Normal(0.0, 1.0), distrax.ScalarAffine(1.0, 3.0))

      # before
      dist.stddev()

      # after
      assert abs(dist.sample(seed=key, sample_shape=20_000).std(0) - 3.0) < 0.1
tags: [distributions]
