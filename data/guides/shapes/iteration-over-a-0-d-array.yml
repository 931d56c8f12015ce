id: "f3412d0769d1"
repo: jax-ml/jax
slug: iteration-over-a-0-d-array
writtenBy: model
errorMessage: "iteration over a 0-d array"
errorClass: TypeError
documentation: >-
  Something looped over, or unpacked, an array that holds a single number and has no axes.
  Assignments like `a, b = value`, a `*value` argument, `zip`, `list` and the built-in `sum` all
  iterate.
triggerScenarios: >-
  Unpacking a result that is one scalar, such as that of `jax.grad` when you wanted
  `jax.value_and_grad`. A scalar passed where a tuple of arguments or a shape is expected. A
  `squeeze()` that turned a one-element vector into a scalar.
solutions:
  - >-
    If you are unpacking, make the function return as many values as you name. For a loss with its
    gradient, call `jax.value_and_grad`.
  - >-
    If the value may be one number or several, loop over `jnp.atleast_1d(x)`.
  - >-
    If a tuple was expected, write `(x,)` with the comma.
exampleFix: |
  import jax

  def loss(w):
      return (w - 1.0) ** 2

  # before
  value, gradient = jax.grad(loss)(4.0)

  # after
  value, gradient = jax.value_and_grad(loss)(4.0)
  assert (value, gradient) == (9.0, 6.0)
tags: [numpy, autodiff]
backgroundTag: wrong-rank
