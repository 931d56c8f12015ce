id: distrax-function-unexpected-keyword
repo: google-deepmind/distrax
slug: distrax-function-unexpected-keyword
writtenBy: model
errorMessage: "{function}() got an unexpected keyword argument '{name}'"
errorClass: TypeError
documentation: >-
  A Distrax distribution or bijector has no parameter of this name. Its constructors resemble TensorFlow
  Probability's, but take fewer options.
solutions:
  - cause: >-
      The call was copied from TFP, or needs a later Distrax.
    fix: >-
      Leave out options that only TFP has, such as `validate_args` and `allow_nan_stats`; the parameters'
      values then go unchecked. A few keywords are merely recent, like `eps` of `Quantized` from 0.1.5, and
      a pasted traceback gives the first Distrax with each.
    example: |
      import distrax

      # before
      dist = distrax.Normal(1.0, 2.0, validate_args=True)

      # after
      dist = distrax.Normal(1.0, 2.0)
      assert dist.mean() == 1.0 and dist.variance() == 4.0
tags: [distributions]
backgroundTag: missing-name
