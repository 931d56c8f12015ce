id: "b7b2c55a1b0a"
repo: jax-ml/jax
slug: custom-jvp-tangent-structure
writtenBy: model
errorMessage: "Custom JVP rule {rule} for function {name} must produce primal and tangent outputs with equal container (pytree) structures, but got {primal} and {tangent} respectively."
wordings:
  - "Custom JVP rule must produce primal and tangent outputs with equal container (pytree) structures, but got {primal} and {tangent} respectively."
errorClass: TypeError
compare: trees
documentation: >-
  Every array in the function's result needs its own tangent, held in the same kind of container.
  The message prints the structure of the result first and that of the tangents second.
triggerScenarios: >-
  A function with several outputs whose rule gives a tangent for only one. `None` used to mean a
  zero tangent. One tangent per input, where one per output is needed.
solutions:
  - fix: >-
      Return a tangent for each output, with `jnp.zeros_like(out)` for a floating-point output that
      should count as constant. Or compute diagnostics outside the decorated function, so that the
      rule has fewer outputs to cover.
exampleFix: |
  import jax
  import jax.numpy as jnp

  @jax.custom_jvp
  def magnitude_and_sign(x):
      return jnp.abs(x), jnp.sign(x)

  # before
  @magnitude_and_sign.defjvp
  def rule(primals, tangents):
      size, sign = magnitude_and_sign(*primals)
      return (size, sign), sign * tangents[0]

  jax.grad(lambda x: magnitude_and_sign(x)[0])(-2.0)

  # after
  @magnitude_and_sign.defjvp
  def rule(primals, tangents):
      size, sign = magnitude_and_sign(*primals)
      return (size, sign), (sign * tangents[0], jnp.zeros_like(sign))

  assert jax.grad(lambda x: magnitude_and_sign(x)[0])(-2.0) == -1.0
tags: [autodiff, pytrees]
backgroundTag: custom-derivative-contract
