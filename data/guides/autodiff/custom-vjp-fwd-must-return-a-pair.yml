id: "45f6d151b9e6"
repo: jax-ml/jax
slug: custom-vjp-fwd-must-return-a-pair
writtenBy: model
errorMessage: "Custom VJP fwd rule {fwd} for function {name} must produce a pair (list or tuple of length two) where the first element represents the primal output (equal to those of the custom_vjp-decorated function {name}) and the second element represents residuals (i.e. values stored from the forward pass for use on the backward pass), but instead of a pair the fwd rule {fwd} produced {value}."
wordings:
  - "Custom VJP fwd function must produce a pair (list or tuple of length two) representing primal outputs and residuals (values stored from the forward pass for use on the backward pass), got {output}."
errorClass: TypeError
documentation: >-
  The forward rule of a `jax.custom_vjp` did not return a pair of the primal output and the
  residuals. The primal output is the function's usual result, and the residuals are whatever the
  backward rule will need. The end of the message shows what was returned instead. The rule replaces
  your function only under differentiation, so the mistake stays hidden until the first
  gradient.
triggerScenarios: >-
  Saved values listed after the result without their own parentheses. The original function reused
  as the forward rule.
solutions:
  - cause: The forward rule does not return exactly two items, the result and the residuals.
    fix: >-
      Return `result, (saved_a, saved_b)`, with the values that the backward rule unpacks from its
      residuals, in that order. If it needs none, return `result, None`.
exampleFix: |
  import jax

  @jax.custom_vjp
  def product(a, b):
      return a * b

  def backward(saved, g):
      a, b = saved
      return g * b, g * a

  # before
  product.defvjp(lambda a, b: (a * b, a, b), backward)
  jax.grad(product)(2.0, 5.0)

  # after
  product.defvjp(lambda a, b: (a * b, (a, b)), backward)
  assert jax.grad(product)(2.0, 5.0) == 5.0
tags: [autodiff]
backgroundTag: custom-derivative-contract
