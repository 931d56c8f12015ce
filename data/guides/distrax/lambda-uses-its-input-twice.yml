id: "963580f6a953"
repo: google-deepmind/distrax
slug: lambda-uses-its-input-twice
writtenBy: model
errorMessage: "Expressions with multiple occurrences of the input variable are not supported. Please rearrange\
  \ such that the variable appears only once in the expression if possible. If not possible, consider\
  \ providing both `forward` and `inverse` to Lambda explicitly."
errorClass: NotImplementedError
documentation: >-
  The automatic inverse of `distrax.Lambda` undoes a chain of operations one at a time. An operation whose
  two operands both depend on the input would take solving an equation.
solutions:
  - cause: The formula mentions `x` more than once.
    fix: >-
      Write the inverse yourself and pass it as `inverse=`, or rearrange the formula so that `x` occurs
      once.
    example: |
      import distrax
      import jax.numpy as jnp

      def softsign(x):
          return x / (1 + jnp.abs(x))

      # before
      distrax.Lambda(softsign).inverse(0.5)

      # after
      bijector = distrax.Lambda(softsign, inverse=lambda y: y / (1 - jnp.abs(y)))
      x, log_det = bijector.inverse_and_log_det(0.5)
      assert x == 1.0 and jnp.allclose(log_det, jnp.log(4.0))
tags: [bijectors]
