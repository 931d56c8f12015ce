id: "cfe992051ca1"
repo: jax-ml/jax
slug: grad-of-an-integer-output
writtenBy: model
errorMessage: "{name} requires real-valued outputs (output dtype that is a sub-dtype of np.floating), but got {dtype}. For differentiation of functions with integer outputs, use jax.vjp directly."
errorClass: TypeError
symptoms:
  - gradient of accuracy fails
  - cannot take grad of a function that returns argmax or a count
  - loss returns an int and backprop fails
documentation: >-
  The function being differentiated returned an integer or a boolean. Such a result moves in jumps
  and has no slope to follow. Casting it to float removes the error but gives a gradient of zero.
triggerScenarios: >-
  A count of errors, a comparison or an `argmax` used as the loss. A Python branch that returns the
  literal `0`. Returning `(count, loss)` in the wrong order with `has_aux=True`.
solutions:
  - cause: The function returns a count, a comparison or an `argmax`.
    fix: >-
      Differentiate a smooth surrogate: cross-entropy for accuracy, or `jax.nn.sigmoid` of a margin
      for a comparison. Report the count itself as an extra output with `has_aux=True`.
    sign: The last steps of the function include `==`, `>` or `argmax`.
    example: |
      import jax
      import jax.numpy as jnp

      scores = jnp.array([-1.0, 1.0])

      # before
      jax.grad(lambda threshold: jnp.sum(scores > threshold))(0.0)

      # after
      slope = jax.grad(lambda threshold: jnp.sum(jax.nn.sigmoid(scores - threshold)))(0.0)
      assert jnp.allclose(slope, -0.3932, atol=1e-4)
  - cause: The function returns the integer `0` on some path.
    fix: >-
      Write the constant as `0.0`. This includes a total that starts at `0` when the loop that adds
      to it runs zero times.
    sign: The error comes only for some inputs.
    example: |
      import jax

      # before
      def penalty(x):
          return x**2 if x > 0 else 0

      jax.grad(penalty)(-1.0)

      # after
      def penalty(x):
          return x**2 if x > 0 else 0.0

      assert [jax.grad(penalty)(x) for x in (-1.0, 2.0)] == [0.0, 4.0]
  - cause: An integer metric is returned before the loss.
    fix: Return the loss first and the metric second.
    sign: You pass `has_aux=True`.
    example: |
      import jax
      import jax.numpy as jnp

      x = jnp.array([-1.0, 2.0])

      # before
      jax.grad(lambda w: (jnp.sum(w * x > 0), jnp.sum(w * x)), has_aux=True)(1.0)

      # after
      slope, count = jax.grad(lambda w: (jnp.sum(w * x), jnp.sum(w * x > 0)), has_aux=True)(1.0)
      assert (slope, count) == (1.0, 1)
tags: [autodiff, dtypes]
backgroundTag: not-differentiable
