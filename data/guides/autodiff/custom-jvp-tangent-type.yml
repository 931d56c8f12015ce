id: "7fd5e64b2189"
repo: jax-ml/jax
slug: custom-jvp-tangent-type
writtenBy: model
errorMessage: "Custom JVP rule must produce primal and tangent outputs with corresponding shapes and dtypes. Expected {expected} (tangent type of {primal}) but got {got}."
wordings:
  - "Custom JVP rule must produce primal and tangent outputs with corresponding shapes and dtypes, but got:\n{disagreements}"
  - "Custom JVP rule must produce primal and tangent outputs with equal shapes and dtypes, but got {primal} and {tangent} respectively."
  - "Custom JVP rule must produce primal and tangent outputs with equal shapes and dtypes, but got:\n{disagreements}"
errorClass: TypeError
compare: shapes
documentation: >-
  The tangent that a JVP rule returns is the change in the output, so it has the output's shape and
  dtype. The exception is an integer or boolean output, whose tangent must have dtype `float0`.
  Older releases wanted an integer tangent there, so rules written for them can fail after an
  upgrade.
triggerScenarios: >-
  Returning the gradient, shaped like the input, without contracting it with the input tangent.
  `jnp.zeros_like` as the tangent of an integer output. A tangent promoted to a wider float than the
  result.
solutions:
  - fix: >-
      Make the tangent match the result: sum over the axes that the function reduces, and cast with
      `.astype(out.dtype)` if the precision differs. If the message expects `float0`, return
      `np.zeros(out.shape, dtype=jax.dtypes.float0)` for that output. If the rule is inside a library
      and the error came with a JAX upgrade, upgrade the library as well.
  - cause: The rule is Equinox's, in a release from before JAX 0.4.34.
    fix: Upgrade Equinox, which Diffrax and Optimistix rely on for their derivatives. Your own code needs no change.
    sign: You wrote no `custom_jvp`, and the message lists several integer or boolean values.
    only: {text: float0}
    install: equinox>=0.11.8
exampleFix: |
  import jax
  import jax.numpy as jnp

  @jax.custom_jvp
  def squared_norm(x):
      return jnp.sum(x ** 2)

  point = jnp.array([1.0, 2.0])

  # before
  squared_norm.defjvp(lambda p, t: (squared_norm(p[0]), 2 * p[0] * t[0]))
  jax.grad(squared_norm)(point)

  # after
  squared_norm.defjvp(lambda p, t: (squared_norm(p[0]), jnp.sum(2 * p[0] * t[0])))
  assert jax.grad(squared_norm)(point).tolist() == [2.0, 4.0]
references:
  - https://github.com/patrick-kidger/diffrax/issues/508
tags: [autodiff, dtypes]
backgroundTag: custom-derivative-contract
