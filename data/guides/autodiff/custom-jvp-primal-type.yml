id: "a773f31141fe"
repo: jax-ml/jax
slug: custom-jvp-primal-type
writtenBy: model
errorMessage: "Custom JVP rule {jvp_name} for function {primal_name} must produce a pair (list or tuple of length two) where the first element represents the primal output (equal in value to the output of the custom_jvp-decorated function {primal_name}, and in particular with leaves of the same shape/dtype), but instead the JVP rule output's first element had shapes/dtypes of:\n    {replace}\nwhile the custom_jvp-decorated function {primal_name} had output shapes/dtypes of:\n    {replace}"
errorClass: TypeError
compare: shapes
documentation: >-
  Your JVP rule computed a primal output whose shape or dtype differs from the function's own. Code
  that was traced with one could not continue with the other. The rule's types are printed first and
  the function's second.
triggerScenarios: >-
  The rule repeats the function's formula but misses a reduction or a cast. A constant in the rule
  promotes the result to a wider dtype.
solutions:
  - fix: >-
      Have the rule call the decorated function for its first item, and give the tangent the same
      shape and dtype. If the rule recomputes the value to share work with the derivative, end it with
      the same reductions and casts as the function.
exampleFix: |
  import jax
  import jax.numpy as jnp

  @jax.custom_jvp
  def energy(x):
      return jnp.sum(x**2)

  x = jnp.array([1.0, 2.0])

  # before
  @energy.defjvp
  def energy_jvp(primals, tangents):
      (x,), (dx,) = primals, tangents
      return x**2, 2 * x * dx

  jax.grad(jax.jit(energy))(x)

  # after
  @energy.defjvp
  def energy_jvp(primals, tangents):
      (x,), (dx,) = primals, tangents
      return energy(x), jnp.sum(2 * x * dx)

  assert jax.grad(jax.jit(energy))(x).tolist() == [2.0, 4.0]
tags: [autodiff]
backgroundTag: custom-derivative-contract
