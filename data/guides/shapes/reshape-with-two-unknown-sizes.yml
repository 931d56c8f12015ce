id: "0d94fd6ff994"
repo: jax-ml/jax
slug: reshape-with-two-unknown-sizes
writtenBy: model
errorMessage: "can only specify one unknown axis size with a `-1` value, got {newshape}"
errorClass: TypeError
documentation: >-
  A `-1` in a new shape means "whatever is left", which has one answer only when every other size is
  given.
triggerScenarios: >-
  `-1` was used to mean "keep this axis", or a variable in the shape happens to be `-1`.
solutions:
  - >-
    Take the sizes to keep from `x.shape`, and leave a single `-1`.
  - >-
    To merge a run of neighbouring axes, use `jax.lax.collapse`.
exampleFix: |
  import jax.numpy as jnp

  x = jnp.ones((2, 3, 8))

  # before
  x.reshape(-1, -1, 2, 4)

  # after
  assert x.reshape(*x.shape[:2], 2, -1).shape == (2, 3, 2, 4)
tags: [numpy]
backgroundTag: shape-mismatch
