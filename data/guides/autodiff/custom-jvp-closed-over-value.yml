id: "ebb4f7431618"
repo: jax-ml/jax
slug: custom-jvp-closed-over-value
writtenBy: model
errorMessage: "Detected differentiation of a custom_jvp function with respect to a closed-over value. That isn't supported because the custom JVP rule only specifies how to differentiate the custom_jvp function with respect to explicit input parameters. Try passing the closed-over value into the custom_jvp function as an argument, and adapting the custom_jvp rule."
wordings:
  - "Detected differentiation with respect to closed-over values with custom JVP rule, which isn't supported."
errorClass: CustomJVPException
runOn: ["0.4.30"]
documentation: >-
  A JVP rule receives tangents only for the function's arguments. The function's result also depends
  on a differentiated value that it picked up from outside, so that part of the derivative would be
  lost. Newer releases no longer have this message and can report the same mistake as an escaped
  tracer, or as "No constant handler for type".
triggerScenarios: >-
  An activation or solver decorated with `jax.custom_jvp` inside a function or method, reading a
  trainable value from that scope.
solutions:
  - fix: >-
      Add the value to the function's parameters, and include the term for its tangent in the rule. To
      hold the value fixed, pass it as an argument and give `None` as its rule in `defjvps`. It then
      gets no gradient from this function.
exampleFix: |
  import jax

  # before
  def loss(slope):
      @jax.custom_jvp
      def ramp(x):
          return slope * x

      ramp.defjvps(lambda dx, out, x: slope * dx)
      return ramp(3.0)

  jax.grad(loss)(2.0)

  # after
  @jax.custom_jvp
  def ramp(slope, x):
      return slope * x

  ramp.defjvps(lambda ds, out, slope, x: ds * x, lambda dx, out, slope, x: slope * dx)
  assert jax.grad(ramp)(2.0, 3.0) == 3.0
tags: [autodiff]
backgroundTag: custom-derivative-contract
