id: "a63548c63853"
repo: google-deepmind/distrax
slug: kl-of-different-bijectors
writtenBy: model
errorMessage: "The KL divergence cannot be obtained because it is not possible to guarantee that the bijectors\
  \ {dist1.bijector.name} and {dist2.bijector.name} of the Transformed distributions are equal. If possible,\
  \ use the same instance of a Distrax bijector."
errorClass: NotImplementedError
documentation: >-
  The KL divergence is unchanged when both distributions pass through the same bijector, and that is the
  only case of `Transformed` that Distrax solves. It could not establish that these two bijectors are
  equal.
solutions:
  - cause: The two distributions have different bijectors, or separately built ones.
    fix: >-
      Share one bijector object if they are meant to be the same, and otherwise estimate with `distrax.mc_estimate_kl`.
      Comparing the bases alone is right only in the first case.
    example: |
      import distrax
      import jax

      key = jax.random.key(0)
      base = distrax.Normal(0.0, 1.0)
      p = distrax.Transformed(base, distrax.ScalarAffine(0.0))
      q = distrax.Transformed(base, distrax.ScalarAffine(1.0))

      # before
      p.kl_divergence(q)

      # after
      assert abs(distrax.mc_estimate_kl(p, q, key, 20_000) - 0.5) < 0.03
tags: [distributions, bijectors]
