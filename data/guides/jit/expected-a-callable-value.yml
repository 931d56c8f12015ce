id: "b25e20109e62"
repo: jax-ml/jax
slug: expected-a-callable-value
writtenBy: model
errorMessage: "Expected a callable value, got {fun}"
errorClass: TypeError
documentation: >-
  Transformations such as `jax.grad`, `jax.jit` and `jax.vmap` take a function and return a new one.
  What they got instead is printed after "got"; if it is a number or an array, it is probably your
  function's result.
triggerScenarios: >-
  Calling the function too early, as in `jax.grad(loss(w))`. A variable that has overwritten the
  function, as after `loss = loss(w)`. `None` from a factory that does not return its inner function.
solutions:
  - >-
    Pass the function itself and give the arguments to what comes back: `jax.grad(loss)(w)`.
  - >-
    If it worked once and fails on the second iteration or notebook run, give the result and the
    function different names.
  - >-
    To fix some arguments beforehand, pass `lambda w: loss(w, batch)` or a `functools.partial`.
exampleFix: |
  import jax

  def loss(w):
      return (w - 1.0) ** 2

  # before
  jax.grad(loss(4.0))

  # after
  assert jax.grad(loss)(4.0) == 6.0
tags: [jit, autodiff]
backgroundTag: wrong-argument-type
