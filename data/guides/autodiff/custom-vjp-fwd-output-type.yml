id: "017fc18a2447"
repo: jax-ml/jax
slug: custom-vjp-fwd-output-type
writtenBy: model
errorMessage: "Custom VJP fwd rule {fwd_name} for function {f} must produce a pair (list or tuple of length two) where the first element represents the primal output (equal to the output of the custom_vjp-decorated function {f}) and the second element represents residuals (i.e. values stored from the forward pass for use on the backward pass), but instead the fwd rule output's first element had shapes/dtypes of:\n    {replace}\nwhile the custom_vjp-decorated function {f} had output shapes/dtypes of:\n    {replace}"
errorClass: TypeError
compare: shapes
documentation: >-
  The forward rule returned a pair, but its first item has a different shape or dtype from what the
  `custom_vjp` function returns. The message shows the rule's types, then the function's. The
  comparison needs both to be traced, so the error may appear only once `jax.jit` or a scan is
  added.
triggerScenarios: >-
  The forward rule works in higher precision and does not cast back. It returns the residuals first
  and the result second.
solutions:
  - fix: >-
      Return `f(*args), residuals` from the forward rule, where `f` is the decorated function. If the
      forward rule has its own implementation, cast and reshape its result to match, and keep the
      wider values in the residuals.
exampleFix: |
  import jax
  import jax.numpy as jnp

  @jax.custom_vjp
  def square(x):
      return x * x

  def square_bwd(x, g):
      return (2 * x * g,)

  x = jnp.float16(3.0)

  # before
  square.defvjp(lambda x: (x.astype(jnp.float32) ** 2, x), square_bwd)
  jax.grad(jax.jit(square))(x)

  # after
  square.defvjp(lambda x: (square(x), x), square_bwd)
  assert jax.grad(jax.jit(square))(x) == 6.0
tags: [autodiff]
backgroundTag: custom-derivative-contract
