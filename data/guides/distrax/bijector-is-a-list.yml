id: "b0766802c0f4"
repo: google-deepmind/distrax
slug: bijector-is-a-list
writtenBy: model
errorMessage: "A bijector-like object can be a `distrax.Bijector`, a `tfb.Bijector`, or a callable. Got\
  \ type `{type(obj)}`."
errorClass: TypeError
documentation: >-
  `Transformed`, `Block` and `Inverse` each take a single bijector. The type at the end of the message
  is what arrived in its place.
solutions:
  - cause: Several layers are passed as a list, as PyTorch and NumPyro allow.
    fix: >-
      Combine them with `distrax.Chain`, and reverse the list if it came from one of those libraries.
      A chain applies its last member first.
    example: |
      import distrax

      base = distrax.Normal(0.0, 1.0)
      double_then_shift = [distrax.ScalarAffine(0.0, 2.0), distrax.ScalarAffine(1.0)]

      # before
      dist = distrax.Transformed(base, double_then_shift)

      # after
      dist = distrax.Transformed(base, distrax.Chain(double_then_shift[::-1]))
      assert dist.mean() == 1.0
tags: [bijectors]
