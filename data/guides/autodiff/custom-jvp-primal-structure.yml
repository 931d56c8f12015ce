id: "24199ae9e16f"
repo: jax-ml/jax
slug: custom-jvp-primal-structure
writtenBy: model
errorMessage: "Custom JVP rule {jvp_name} for function {primal_name} must produce a pair (list or tuple of length two) where the first element represents the primal output (equal in value to the output of the custom_jvp-decorated function {primal_name}, and in particular of the same container/pytree structure), but instead the JVP rule output's first element had container/pytree structure:\n    {replace}\nwhile the custom_jvp-decorated function {primal_name} had output container/pytree structure:\n    {replace}."
errorClass: TypeError
compare: trees
documentation: >-
  The first item that a JVP rule returns replaces the function's result, and yours is packed in
  different containers. The message draws both nestings, the rule's first. JAX notices only when it
  has traced the function too, as under `jax.jit`.
triggerScenarios: >-
  The function returns several values and the rule returns only one of them with its tangent. The
  rule builds a list where the function builds a tuple.
solutions:
  - fix: >-
      Get the primal output by calling the decorated function inside the rule, and return tangents
      nested in the same way. If the function has an auxiliary output that needs no derivative, still
      return it, with `jnp.zeros_like` as its tangent when it is a float.
exampleFix: |
  import jax

  @jax.custom_jvp
  def powers(x):
      return x**2, x**3

  def slope(x):
      return jax.grad(jax.jit(lambda x: powers(x)[0]))(x)

  # before
  @powers.defjvp
  def powers_jvp(primals, tangents):
      (x,), (dx,) = primals, tangents
      return x**2, 2 * x * dx

  slope(3.0)

  # after
  @powers.defjvp
  def powers_jvp(primals, tangents):
      (x,), (dx,) = primals, tangents
      return powers(x), (2 * x * dx, 3 * x**2 * dx)

  assert slope(3.0) == 6.0
tags: [autodiff]
backgroundTag: custom-derivative-contract
