id: "6ed12c79e27a"
repo: google-deepmind/distrax
slug: transformed-has-no-entropy
writtenBy: model
errorMessage: "`entropy` is not implemented for this transformed distribution, because its bijector's\
  \ Jacobian determinant is not known to be constant."
errorClass: NotImplementedError
documentation: >-
  The entropy after a bijector is the base's entropy plus the expected log-determinant. Distrax can only
  take that expectation when the determinant is the same everywhere, which excludes `Tanh`, `Sigmoid`
  and most flows.
symptoms: [tanh normal entropy, squashed gaussian entropy]
solutions:
  - cause: The entropy of a squashed policy or a flow is requested.
    fix: >-
      Estimate it as the negative mean of the log-probabilities from `sample_and_log_prob`. That method
      avoids inverting the bijector, which gives NaN once `tanh` saturates. The base's entropy is no substitute:
      it goes on rewarding a larger scale when the actions pile up at the bounds.
    example: |
      import distrax
      import jax
      import jax.numpy as jnp

      key = jax.random.key(0)
      base = distrax.Normal(1.0, 0.5)
      policy = distrax.Transformed(base, distrax.Tanh())

      # before
      entropy = policy.entropy()

      # after
      _, log_prob = policy.sample_and_log_prob(seed=key, sample_shape=20_000)
      x = jnp.linspace(-3.0, 5.0, 2001)
      exact = base.entropy() + jnp.trapezoid(base.prob(x) * -2 * jnp.log(jnp.cosh(x)), x)
      assert abs(-log_prob.mean() - exact) < 0.03
references:
  - https://github.com/google-deepmind/distrax/issues/318
  - https://github.com/google-deepmind/distrax/issues/7
tags: [distributions]
