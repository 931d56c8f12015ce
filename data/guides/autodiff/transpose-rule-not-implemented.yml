id: "7308b4537258"
repo: jax-ml/jax
slug: transpose-rule-not-implemented
writtenBy: model
errorMessage: "Transpose rule (for reverse-mode differentiation) for '{primitive}' not implemented"
wordings:
  - "Reverse-mode differentiation rule for '{primitive}' not implemented"
errorClass: NotImplementedError
documentation: >-
  Reverse mode runs the tangent computation backwards, which is possible only if each step is linear
  in the tangents and has a transpose rule. The quoted primitive was applied to a tangent and has
  none. A name such as `min`, `max`, `abs` or `stop_gradient` points to a derivative rule that does
  something non-linear; a library's own name points to an unfinished primitive.
triggerScenarios: >-
  A `jax.custom_jvp` rule that clips, normalises or otherwise applies a non-linear function to its
  tangent. A custom primitive whose JVP rule calls the primitive on tangents. `jax.linear_transpose`
  of a function that is not linear.
solutions:
  - >-
    To alter gradients in a non-linear way, such as clipping them, use `jax.custom_vjp`, whose
    backward function may do anything. Forward mode is then unavailable for that function.
  - >-
    Rewrite the JVP rule so that non-linear work uses only the primals, and the tangent is just
    multiplied by the result.
  - >-
    For a linear primitive of your own, register its transpose in
    `jax.interpreters.ad.primitive_transposes`. For someone else's, `jax.jacfwd` avoids transposing,
    at a cost that grows with the number of inputs.
exampleFix: |
  import jax
  import jax.numpy as jnp

  # before
  @jax.custom_jvp
  def limit_gradient(x):
      return x

  limit_gradient.defjvps(lambda dx, out, x: jnp.clip(dx, -1.0, 1.0))
  jax.grad(lambda x: 5.0 * limit_gradient(x))(2.0)

  # after
  @jax.custom_vjp
  def limit_gradient(x):
      return x

  limit_gradient.defvjp(lambda x: (x, None), lambda _, g: (jnp.clip(g, -1.0, 1.0),))
  assert jax.grad(lambda x: 5.0 * limit_gradient(x))(2.0) == 1.0
tags: [autodiff]
backgroundTag: missing-transformation-rule
