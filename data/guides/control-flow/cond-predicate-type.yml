id: "ddd291c63608"
repo: jax-ml/jax
slug: cond-predicate-type
writtenBy: model
errorMessage: "Pred type must be either boolean or number, got {pred}."
errorClass: TypeError
documentation: >-
  The first argument of `lax.cond` is the condition's value: a boolean, or a number that counts as
  true when it is not zero. JAX got an object without such a dtype, and does not apply Python's
  truth rules to it.
triggerScenarios: >-
  A function was passed as the condition, by analogy with the `cond_fun` of `lax.while_loop`. A method
  such as `mask.any` was not called.
solutions:
  - fix: >-
      Call the test yourself and pass its result: `lax.cond(test(x), on_true, on_false, x)`. To branch
      on a Python object, such as whether an optional module is present, use an ordinary `if`. That is
      decided while tracing.
exampleFix: |
  import jax.numpy as jnp
  from jax import lax

  x = jnp.array(12.0)

  def too_large(x):
      return x > 10

  # before
  y = lax.cond(too_large, lambda v: v / 2, lambda v: v, x)

  # after
  y = lax.cond(too_large(x), lambda v: v / 2, lambda v: v, x)
  assert y == 6.0
tags: [control-flow]
backgroundTag: wrong-argument-type
