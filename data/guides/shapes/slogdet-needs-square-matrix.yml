id: "f44253ebb548"
repo: jax-ml/jax
slug: slogdet-needs-square-matrix
writtenBy: model
errorMessage: "Argument to slogdet() must have shape [..., n, n], got {a_shape}"
errorClass: ValueError
documentation: >-
  The sign and log-determinant exist only for square matrices, and `jnp.linalg.slogdet` looks for
  those in the last two axes. Some older releases print the literal text `{a_shape}` in place of the
  shape.
triggerScenarios: >-
  A log-density receives a vector of variances where it expects a covariance matrix. The Jacobian of
  a flow is taken for an input with several axes, so it has twice as many axes itself.
solutions:
  - >-
    If the array holds only the diagonal, sum the logarithms of its absolute values. That needs no
    matrix at all.
  - >-
    Reshape the Jacobian of an array-to-array function to `(x.size, x.size)` first.
exampleFix: |
  import jax.numpy as jnp

  variances = jnp.array([2.0, 4.0, 0.5])

  # before
  sign, logdet = jnp.linalg.slogdet(variances)

  # after
  logdet = jnp.sum(jnp.log(jnp.abs(variances)))
  assert jnp.isclose(logdet, jnp.log(4.0))
tags: [linalg]
backgroundTag: shape-mismatch
