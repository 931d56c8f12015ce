id: "d23c6d9f9b59"
repo: jax-ml/jax
slug: has-aux-needs-a-pair
writtenBy: model
errorMessage: "expected function with aux output to return a two-element tuple, but got type {type} with value {value}"
errorClass: TypeError
documentation: >-
  With `has_aux=True`, JAX splits the function's result into the value to differentiate and one
  extra object to hand back. The result was not a tuple or list of exactly two items. A tracer type
  in the message means that a single array came back; `tuple` means that the length was wrong.
triggerScenarios: >-
  Returning `loss, logits, state` as three items. Leaving `has_aux=True` in place after the extra
  output was removed. Returning a dictionary with the loss inside.
solutions:
  - >-
    Group everything after the loss into one object, as in `return loss, (logits, state)`. It can be
    any pytree.
  - >-
    If the function returns only the loss, remove `has_aux=True`.
exampleFix: |
  import jax

  # before
  def loss(w):
      prediction = 2.0 * w
      error = prediction - 1.0
      return error ** 2, prediction, error

  jax.grad(loss, has_aux=True)(1.0)

  # after
  def loss(w):
      prediction = 2.0 * w
      error = prediction - 1.0
      return error ** 2, (prediction, error)

  slope, (prediction, error) = jax.grad(loss, has_aux=True)(1.0)
  assert (slope, prediction, error) == (4.0, 2.0, 1.0)
tags: [autodiff]
backgroundTag: pytree-structure-mismatch
