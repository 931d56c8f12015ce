id: "e809f1ebf442"
repo: jax-ml/jax
slug: custom-rule-arguments-do-not-bind
writtenBy: model
errorMessage: "The input arguments to the custom_vjp-decorated function {func_name} could not be resolved to positional-only arguments. Binding failed with the error:\n{e}"
wordings:
  - "The input arguments to the custom_jvp-decorated function {primal_name} could not be resolved to positional-only arguments. Binding failed with the error:\n{e}"
errorClass: TypeError
documentation: >-
  A function with `jax.custom_vjp` or `jax.custom_jvp` has its arguments matched to its signature
  and turned into positional ones, because the rules receive them by position. That step failed, for
  the reason on the message's last line.
triggerScenarios: >-
  An argument is missing or misspelt, the function has keyword-only parameters, or the decorator is
  on a method, where `self` is not passed.
solutions:
  - fix: >-
      Fix the call as the last line says, so that it would be valid for the undecorated function. Or
      make keyword-only parameters positional, and list those that are not arrays in
      `nondiff_argnums`. For a method, move the rule to a plain function and call that from the
      method.
exampleFix: |
  import jax

  @jax.custom_vjp
  def scale(x, factor):
      return x * factor

  scale.defvjp(lambda x, factor: (x * factor, factor), lambda factor, g: (g * factor, None))

  # before
  scale(2.0, by=3.0)

  # after
  assert jax.grad(scale)(2.0, factor=3.0) == 3.0
tags: [autodiff]
backgroundTag: custom-derivative-contract
