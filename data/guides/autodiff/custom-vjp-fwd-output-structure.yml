id: "375b4407abd8"
repo: jax-ml/jax
slug: custom-vjp-fwd-output-structure
writtenBy: model
errorMessage: "Custom VJP fwd rule {fwd} for function {name} must produce a pair (list or tuple of length two) where the first element represents the primal output (equal to the output of the custom_vjp-decorated function {name}) and the second element represents residuals (i.e. values stored from the forward pass for use on the backward pass), but instead the fwd rule output's first element had container/pytree structure:\n    {got}\nwhile the custom_vjp-decorated function {name} had output container/pytree structure:\n    {expected}."
errorClass: TypeError
compare: trees
documentation: >-
  The first item from the forward rule stands in for the function's result, so it must be nested the
  same way. JAX can compare them only when it traces both, as under `jax.jit` or `jax.lax.scan`,
  which is why the same code may pass without those.
triggerScenarios: >-
  A function with two results whose forward rule returns just those two, so that the second is taken
  for the residuals. A list in one place and a tuple in the other.
solutions:
  - fix: >-
      Return the complete result as the first item and the residuals as the second: `(a, b),
      residuals`. Or have the forward rule call the decorated function for its result, so that the two
      cannot drift apart.
exampleFix: |
  import jax
  import jax.numpy as jnp

  @jax.custom_vjp
  def sin_cos(x):
      return jnp.sin(x), jnp.cos(x)

  def backward(x, g):
      return (g[0] * jnp.cos(x) - g[1] * jnp.sin(x),)

  # before
  sin_cos.defvjp(lambda x: (jnp.sin(x), jnp.cos(x)), backward)
  jax.grad(jax.jit(lambda x: sin_cos(x)[0]))(0.0)

  # after
  sin_cos.defvjp(lambda x: (sin_cos(x), x), backward)
  assert jax.grad(jax.jit(lambda x: sin_cos(x)[0]))(0.0) == 1.0
tags: [autodiff, pytrees]
backgroundTag: custom-derivative-contract
