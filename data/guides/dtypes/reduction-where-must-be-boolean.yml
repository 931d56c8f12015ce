id: "7329c8d46e16"
repo: jax-ml/jax
slug: reduction-where-must-be-boolean
writtenBy: model
errorMessage: "jnp.{name}: where must be None or a boolean array; got where.dtype={dtype}."
errorClass: ValueError
documentation: >-
  The `where` argument of a reduction says which elements take part, and must have dtype `bool`. A
  mask of ones and zeros stored as numbers does not qualify. Some older releases only warn.
triggerScenarios: >-
  A padding or attention mask is kept as `float32` or `int32` so that it can be multiplied, and is
  then passed to `jnp.sum`, `jnp.mean` or `jax.nn.softmax`.
solutions:
  - >-
    Pass `where=mask.astype(bool)`, or a comparison such as `mask > 0`.
  - >-
    If the numbers are weights, use `jnp.average(x, weights=mask)`. A cast to `bool` would count
    every nonzero weight alike.
exampleFix: |
  import jax.numpy as jnp

  losses = jnp.array([1.0, 3.0, 50.0])
  mask = jnp.array([1.0, 1.0, 0.0])

  # before
  jnp.mean(losses, where=mask)

  # after
  assert jnp.mean(losses, where=mask.astype(bool)) == 2.0
tags: [numpy, dtypes]
backgroundTag: unsupported-dtype
