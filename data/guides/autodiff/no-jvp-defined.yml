id: "0bdcc840891d"
repo: jax-ml/jax
slug: no-jvp-defined
writtenBy: model
errorMessage: "No JVP defined for custom_jvp function {name} using defjvp."
errorClass: AttributeError
documentation: >-
  A function decorated with `jax.custom_jvp` refuses to run, even for a plain evaluation, until a
  derivative rule is registered on it. Defining a function with a matching name does not register
  anything.
triggerScenarios: >-
  A rule written without its `@f.defjvp` decorator. A call placed above the rule, or a redefinition
  of the function that discarded it.
solutions:
  - fix: >-
      Decorate the rule with `@f.defjvp`, above the first call. It takes `(primals, tangents)` and
      returns the result and its tangent. For one short rule per argument, use `f.defjvps`.
exampleFix: |
  import jax

  @jax.custom_jvp
  def cube(x):
      return x ** 3

  # before
  cube(2.0)

  # after
  @cube.defjvp
  def cube_jvp(primals, tangents):
      (x,), (dx,) = primals, tangents
      return cube(x), 3 * x ** 2 * dx

  assert jax.grad(cube)(2.0) == 12.0
tags: [autodiff]
backgroundTag: custom-derivative-contract
