id: "fa17de9f4a2f"
repo: jax-ml/jax
slug: custom-jvp-must-return-a-pair
writtenBy: model
errorMessage: "Custom JVP rule {rule} for function {name} must produce a pair (list or tuple of length two) representing primal and tangent outputs, but got {value}."
wordings:
  - "Custom JVP rule must produce a pair (list or tuple of length two) representing primal and tangent outputs, got {output}."
errorClass: TypeError
documentation: >-
  A rule registered with `defjvp` replaces the function during differentiation, so it has to deliver
  the function's value as well as the tangent. The end of the message shows what it returned.
triggerScenarios: >-
  Returning only the derivative. Returning several values and their tangents in one flat tuple. No
  `return` at all.
solutions:
  - cause: The JVP rule does not return the primal output together with its tangent.
    fix: >-
      Return the pair `f(*primals), tangent`. With several outputs, return `(a, b), (da, db)`.
      `f.defjvps` takes rules for the tangent alone, but cannot be combined with `nondiff_argnums`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  @jax.custom_jvp
  def quantize(x):
      return jnp.floor(x)

  # before
  quantize.defjvp(lambda primals, tangents: tangents[0])
  jax.grad(quantize)(1.5)

  # after
  quantize.defjvp(lambda primals, tangents: (quantize(*primals), tangents[0]))
  assert jax.value_and_grad(quantize)(1.5) == (1.0, 1.0)
tags: [autodiff]
backgroundTag: custom-derivative-contract
