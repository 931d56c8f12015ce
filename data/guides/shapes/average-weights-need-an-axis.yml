id: "3a3a8d4e4366"
repo: jax-ml/jax
slug: average-weights-need-an-axis
writtenBy: model
errorMessage: "Axis must be specified when shapes of a and weights differ."
errorClass: ValueError
documentation: >-
  The weights given to `jnp.average` have a different shape from the data. They are not broadcast,
  so JAX needs to be told which axis they run along.
triggerScenarios: >-
  There is one weight for each sample and the data has a feature axis too. Losses have shape `(n,
  1)` and the weights `(n,)`.
solutions:
  - >-
    Pass `axis` for the axis that has one weight for each entry. The result keeps the other axes.
  - >-
    For one overall average, expand the weights to the data's shape with `jnp.broadcast_to`.
exampleFix: |
  import jax.numpy as jnp

  samples = jnp.array([[0.0, 4.0], [4.0, 8.0]])
  weights = jnp.array([3.0, 1.0])

  # before
  jnp.average(samples, weights=weights)

  # after
  assert jnp.average(samples, weights=weights, axis=0).tolist() == [1.0, 5.0]
tags: [numpy]
backgroundTag: missing-argument
