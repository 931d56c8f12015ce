id: "411b32387f71"
repo: google-deepmind/distrax
slug: transformed-has-no-mean
writtenBy: model
errorMessage: "`mean` is not implemented for this transformed distribution, because its bijector's Jacobian\
  \ is not known to be constant."
errorClass: NotImplementedError
documentation: >-
  A mean passes through a bijector only if the bijector is affine. For any other, the transformed mean
  is an integral that Distrax does not compute.
solutions:
  - cause: >-
      `mean()` is called after a nonlinear bijector.
    fix: >-
      Average samples. `dist.bijector.forward(dist.distribution.mean())` is a different number; for a
      squashed normal it is the median.
    example: |
      import distrax
      import jax
      import jax.numpy as jnp

      key = jax.random.key(0)
      base = distrax.Normal(1.0, 0.5)
      policy = distrax.Transformed(base, distrax.Tanh())

      # before
      mean = policy.mean()

      # after
      mean = policy.sample(seed=key, sample_shape=20_000).mean()
      x = jnp.linspace(-3.0, 5.0, 2001)
      assert abs(mean - jnp.trapezoid(base.prob(x) * jnp.tanh(x), x)) < 0.01
tags: [distributions]
