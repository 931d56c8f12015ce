id: "ed409d8c0898"
repo: google-deepmind/distrax
slug: bijector-has-no-inverse
writtenBy: model
errorMessage: "Bijector {self.name} does not implement `inverse_and_log_det`."
errorClass: NotImplementedError
documentation: >-
  A subclass of `distrax.Bijector` can be created with only `forward_and_log_det`. That is enough for
  sampling, but `log_prob` of a given value has to run the bijector backwards.
solutions:
  - cause: Your bijector defines only the forward direction.
    fix: >-
      Add `inverse_and_log_det(self, y)`, returning `x` and the log-determinant of the inverse, which
      is minus the forward one at `x`. If you only score your own samples, `sample_and_log_prob` works
      without it.
    example: |
      import distrax
      import jax.numpy as jnp

      class Exp(distrax.Bijector):
          def __init__(self):
              super().__init__(event_ndims_in=0)

          def forward_and_log_det(self, x):
              return jnp.exp(x), x

      base = distrax.Normal(0.0, 1.0)

      # before
      distrax.Transformed(base, Exp()).log_prob(2.0)

      # after
      class InvertibleExp(Exp):
          def inverse_and_log_det(self, y):
              return jnp.log(y), -jnp.log(y)

      dist = distrax.Transformed(base, InvertibleExp())
      assert jnp.allclose(dist.prob(2.0), base.prob(jnp.log(2.0)) / 2.0)
tags: [bijectors]
