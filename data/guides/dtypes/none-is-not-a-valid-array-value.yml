id: "67833c12564b"
repo: jax-ml/jax
slug: none-is-not-a-valid-array-value
writtenBy: model
errorMessage: "None is not a valid value for jnp.array"
wordings:
  - "None encountered in jnp.array(); this is currently treated as NaN. In the future this will result in an error."
errorClass: ValueError
documentation: >-
  The value being converted is `None`, or a list with a `None` somewhere inside. Older releases
  turned it into NaN with a warning; newer ones refuse. `jnp.asarray` and `x.at[i].set(None)` give
  the same message.
triggerScenarios: >-
  Missing entries in data read from JSON or a database. An optional argument left at `None`. A
  function without a `return`. A library written for an older JAX.
solutions:
  - >-
    If `None` marks a missing number, replace it with `jnp.nan`, and use functions like
    `jnp.nanmean` that skip it.
  - >-
    For an optional value, convert only when it is present: `None if x is None else jnp.asarray(x)`.
  - >-
    If the call is in a dependency, upgrade that package or pass the optional argument explicitly.
exampleFix: |
  import jax.numpy as jnp

  readings = [1.0, None, 3.0]

  # before
  x = jnp.array(readings)

  # after
  x = jnp.array([jnp.nan if r is None else r for r in readings])
  assert jnp.nanmean(x) == 2.0
tags: [dtypes, numpy]
backgroundTag: wrong-argument-type
