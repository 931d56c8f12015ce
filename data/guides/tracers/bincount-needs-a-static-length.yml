id: "d72233664415"
repo: jax-ml/jax
slug: bincount-needs-a-static-length
writtenBy: model
errorMessage: "The error occurred because of argument 'x' of jnp.bincount. To avoid this error, pass a static `length` argument."
errorClass: ConcretizationTypeError
documentation: >-
  By default `jnp.bincount` makes enough bins for the largest value in `x`, which is not available when
  `x` is traced. `minlength` does not help, because it is only a lower bound.
triggerScenarios: >-
  NumPy-style `jnp.bincount(x)` or `jnp.bincount(x, minlength=n)` inside a traced function, for class
  counts or the load of each expert in a mixture.
solutions:
  - cause: >-
      `jnp.bincount` is called on traced values without `length`; `minlength` does not fix the size.
    fix: >-
      Give the exact number of bins as `length`, a Python integer. Values of `length` or more are not
      counted. With no bound on the values, count outside the traced function.
exampleFix: |
  import jax
  import jax.numpy as jnp

  choices = jnp.array([0, 2, 2])

  # before
  @jax.jit
  def load(choices):
      return jnp.bincount(choices, minlength=4)

  load(choices)

  # after
  @jax.jit
  def load(choices):
      return jnp.bincount(choices, length=4)

  assert load(choices).tolist() == [1, 0, 2, 0]
tags: [jit, tracing, numpy]
backgroundTag: concrete-value-required
