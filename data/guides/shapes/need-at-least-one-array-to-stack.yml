id: "42c8888401a1"
repo: jax-ml/jax
slug: need-at-least-one-array-to-stack
writtenBy: model
errorMessage: "Need at least one array to stack."
errorClass: ValueError
documentation: >-
  `jnp.stack` received an empty sequence. It cannot return an empty result because it does not know
  what shape the missing items would have had.
triggerScenarios: >-
  Stacking metrics before any were recorded, or just after the list was cleared. An evaluation set
  that yields no batch. A condition that rejected every item.
solutions:
  - >-
    Handle the empty case yourself, by skipping the step or returning an array with zero rows such
    as `jnp.zeros((0, width))`.
  - >-
    If the list should never be empty, check the loop that fills it: a loader that drops its last
    batch yields nothing when the data set is smaller than the batch size, and a generator can be
    read only once.
exampleFix: |
  import jax.numpy as jnp

  points = [jnp.array([1.0, 2.0]), jnp.array([0.5, 0.5])]
  outliers = [p for p in points if p.max() > 10]

  # before
  found = jnp.stack(outliers)

  # after
  found = jnp.stack(outliers) if outliers else jnp.zeros((0, 2))
  assert found.shape == (0, 2)
tags: [numpy]
backgroundTag: length-mismatch
