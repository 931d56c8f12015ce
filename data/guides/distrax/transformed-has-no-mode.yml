id: "1ccb2ce5771c"
repo: google-deepmind/distrax
slug: transformed-has-no-mode
writtenBy: model
errorMessage: "`mode` is not implemented for this transformed distribution, because its bijector's Jacobian\
  \ determinant is not known to be constant."
errorClass: NotImplementedError
documentation: >-
  A bijector that stretches space unevenly moves the peak of the density, and can split it in two. The
  base's mode therefore does not give the mode of the result.
solutions:
  - cause: >-
      `mode()` is used to pick a deterministic action from a squashed policy.
    fix: >-
      Transform the base's mode: `dist.bijector.forward(dist.distribution.mode())`. For a normal under
      `Tanh` this is the median action, not the point of highest density; if you need that point, maximise
      `log_prob`.
    example: |
      import distrax
      import jax
      import jax.numpy as jnp

      key = jax.random.key(0)
      base = distrax.Normal(1.0, 0.5)
      policy = distrax.Transformed(base, distrax.Tanh())

      # before
      action = policy.mode()

      # after
      action = policy.bijector.forward(policy.distribution.mode())
      assert abs(action - jnp.median(policy.sample(seed=key, sample_shape=20_000))) < 0.01
tags: [distributions]
