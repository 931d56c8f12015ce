id: "9c21215f4920"
repo: jax-ml/jax
slug: len-of-unsized-object
writtenBy: model
errorMessage: "len() of unsized object"
errorClass: TypeError
documentation: >-
  `len(x)` is the size of the first axis, and this array is a scalar with shape `()`. The traceback
  often shows `IndexError: tuple index out of range` first, from JAX's attempt to read `x.shape[0]`.
triggerScenarios: >-
  One number passed to a function written for a vector. `squeeze()` on a batch of one. A function
  under `jax.vmap` over a vector, which sees each element alone. A pytree with a scalar leaf such as
  a step counter.
solutions:
  - >-
    Convert the input with `jnp.atleast_1d(x)` where a single number is a valid input.
  - >-
    To count elements, use `x.size`, which is 1 for a scalar.
  - >-
    Under `jax.vmap`, take the length outside the mapped function, or give the argument `None` in
    `in_axes` if it should arrive whole.
exampleFix: |
  import jax.numpy as jnp

  def average(values):
      return values.sum() / len(values)

  reading = jnp.array(3.0)

  # before
  average(reading)

  # after
  assert average(jnp.atleast_1d(reading)) == 3.0
tags: [numpy]
backgroundTag: wrong-rank
