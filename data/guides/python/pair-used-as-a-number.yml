id: pair-used-as-a-number
repo: jax-ml/jax
slug: pair-used-as-a-number
writtenBy: model
errorMessage: "unsupported format string passed to tuple.__format__"
wordings:
  - "float() argument must be a string or a real number, not 'tuple'"
errorClass: TypeError
needsEvidence: true
documentation: >-
  A tuple is printed or converted as if it were one number. With `has_aux=True`, the value that
  `value_and_grad` returns is the pair of the loss and the auxiliary data.
solutions:
  - cause: >-
      The loss is still a pair of the number and something else.
    fix: >-
      Unpack it where it is made: `(loss, aux), grads = jax.value_and_grad(loss_fn, has_aux=True)(params)`,
      or `loss, aux = loss_fn(params)` for a direct call.
    sign: >-
      A tuple that should be one number is formatted or converted.
    when:
      - {whose: reader, source: ['*loss*', '*acc*'], paste: [jax, jnp, lax, nnx, flax, optax, haiku,
         numpyro, eqx, equinox, value_and_grad, opt_state, apply_fn]}
      - {whose: reader, source: ['*loss*', '*acc*'], variables: [': float32[', '{float32[',
         ': int32[']}
    example: |
      import jax
      import jax.numpy as jnp

      def loss_fn(w):
          return w**2, 10 * w

      # before
      loss, grads = jax.value_and_grad(loss_fn, has_aux=True)(jnp.array(3.0))
      value = float(loss)

      # after
      (loss, aux), grads = jax.value_and_grad(loss_fn, has_aux=True)(jnp.array(3.0))
      assert float(loss) == 9.0
tags: [autodiff]
backgroundTag: wrong-argument-type
