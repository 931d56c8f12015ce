id: "7e9fcfaf87e7"
repo: jax-ml/jax
slug: argmax-of-an-empty-sequence
writtenBy: model
errorMessage: "attempt to get argmax of an empty sequence"
wordings:
  - "attempt to get argmin of an empty sequence"
  - "argmin and argmax require non-empty reduced dimension. operand.shape={shape} axis={axis}"
errorClass: ValueError
documentation: >-
  The axis being searched has length 0, so there is no position to return. NumPy words this error in
  the same way.
triggerScenarios: >-
  A boolean mask selected nothing, a slice starts past the end, or a batch is empty.
solutions:
  - >-
    Keep the full array and give the excluded entries `-jnp.inf` (`jnp.inf` for `argmin`). The
    result is then an index into the original array, and is 0 if nothing qualifies, so check
    `mask.any()` too.
  - >-
    Test `x.size` first and handle the empty case yourself.
exampleFix: |
  import jax.numpy as jnp

  scores = jnp.array([0.2, 0.4])
  mask = scores > 0.5

  # before
  best = jnp.argmax(scores[mask])

  # after
  best = jnp.where(mask.any(), jnp.argmax(jnp.where(mask, scores, -jnp.inf)), -1)
  assert best == -1
references:
  - https://github.com/jax-ml/jax/issues/2899
tags: [numpy]
backgroundTag: shape-mismatch
