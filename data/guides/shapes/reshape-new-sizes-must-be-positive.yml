id: "5205ad04f597"
repo: jax-ml/jax
slug: reshape-new-sizes-must-be-positive
writtenBy: model
errorMessage: "reshape new_sizes must all be positive, got {new_sizes}."
errorClass: TypeError
documentation: >-
  The target shape contains a negative size. `lax.reshape` does not read `-1` as "work this one
  out"; that is a feature of the NumPy-style functions. Zero is allowed, despite the wording.
triggerScenarios: >-
  `-1` is passed to `lax.reshape`. A size computed by subtraction came out below zero.
solutions:
  - >-
    Use `jnp.reshape` or the `reshape` method, which infer one size given as `-1`.
  - >-
    If the negative number was computed, check the arithmetic against the input's real shape.
exampleFix: |
  import jax
  import jax.numpy as jnp

  x = jnp.arange(6)

  # before
  jax.lax.reshape(x, (-1, 2))

  # after
  assert jnp.reshape(x, (-1, 2)).shape == (3, 2)
tags: [lax]
backgroundTag: value-out-of-range
