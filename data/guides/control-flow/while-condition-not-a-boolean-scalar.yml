id: "be9523051fb8"
repo: jax-ml/jax
slug: while-condition-not-a-boolean-scalar
writtenBy: model
errorMessage: "cond_fun must return a boolean scalar, but got output type(s) {types}."
errorClass: TypeError
documentation: >-
  After each iteration, `lax.while_loop` needs one yes or no, of type `bool[]`. A type like
  `bool[3]` or `bool[1]` in the message means the test still has an axis; `int32[]` or `float32[]`
  means it returned a number.
triggerScenarios: >-
  A tolerance is compared with a vector of errors. A counter or flag was created with shape `(1,)`.
  The test returns a count and relies on zero meaning false. A bound of `lax.fori_loop` is an array
  with an axis.
solutions:
  - >-
    Reduce the test with `jnp.any` to continue while some element needs work, or with `jnp.all` to
    stop as soon as one is done. The body keeps updating all elements either way.
  - >-
    Turn a number into a boolean with an explicit comparison, such as `remaining > 0`.
  - >-
    To let each element stop on its own, write the loop for one element and apply `jax.vmap`. It
    takes as long as the slowest element.
exampleFix: |
  import jax.numpy as jnp
  from jax import lax

  errors = jnp.array([8.0, 2.0])

  # before
  lax.while_loop(lambda e: e > 1.0, lambda e: e / 2, errors)

  # after
  final = lax.while_loop(lambda e: jnp.any(e > 1.0), lambda e: e / 2, errors)
  assert final.tolist() == [1.0, 0.25]
tags: [control-flow]
backgroundTag: control-flow-type-mismatch
