id: "cfe992051ca1"
repo: jax-ml/jax
slug: grad-of-an-integer-output
writtenBy: model
errorMessage: "{name} requires real-valued outputs (output dtype that is a sub-dtype of np.floating), but got {dtype}. For differentiation of functions with integer outputs, use jax.vjp directly."
errorClass: TypeError
documentation: >-
  The function being differentiated returned an integer or a boolean. Such a result moves in jumps
  and has no slope to follow. Casting it to float removes the error but gives a gradient of zero.
triggerScenarios: >-
  A count of errors, a comparison or an `argmax` used as the loss. A Python branch that returns the
  literal `0`. Returning `(count, loss)` in the wrong order with `has_aux=True`.
solutions:
  - >-
    Differentiate a smooth stand-in, for example `jax.nn.sigmoid` of a margin in place of a
    comparison. It only approximates the count.
  - >-
    If a branch returns a constant, write it as a float: `0.0`.
  - >-
    Return integer metrics second, after the loss, and pass `has_aux=True`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  scores = jnp.array([-1.0, 1.0])

  # before
  jax.grad(lambda threshold: jnp.sum(scores > threshold))(0.0)

  # after
  slope = jax.grad(lambda threshold: jnp.sum(jax.nn.sigmoid(scores - threshold)))(0.0)
  assert jnp.allclose(slope, -0.3932, atol=1e-4)
tags: [autodiff, dtypes]
backgroundTag: not-differentiable
