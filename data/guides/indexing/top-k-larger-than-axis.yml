id: "464edb4982eb"
repo: jax-ml/jax
slug: top-k-larger-than-axis
writtenBy: model
errorMessage: "k argument to top_k must be no larger than size along axis; got k={k} with shape={shape} and axis={axis}"
wordings:
  - "k argument to top_k must be no larger than minor dimension; {k} vs {shape}"
errorClass: ValueError
symptoms:
  - asking for more top results than there are elements
  - top-k sampling fails with a small vocabulary
  - nearest neighbours with fewer candidates than k fails
documentation: >-
  `lax.top_k` returns exactly `k` entries and the axis has fewer than that. It searches the last
  axis by default, which older releases call the minor dimension.
triggerScenarios: >-
  A fixed `k` with few classes, candidates or neighbours. Scores of shape `(n, 1)`, whose last axis
  has one entry.
solutions:
  - >-
    Pass `min(k, scores.shape[-1])`, accepting a shorter result for small inputs.
  - >-
    If the candidates lie along another axis, squeeze or transpose so that it comes last.
  - >-
    If you need `k` results regardless, pad the scores with `-jnp.inf` and ignore the padded
    positions.
exampleFix: |
  import jax.numpy as jnp
  from jax import lax

  scores = jnp.array([0.1, 0.7, 0.2])

  # before
  _, best = lax.top_k(scores, 5)

  # after
  _, best = lax.top_k(scores, min(5, scores.shape[-1]))
  assert best.tolist() == [1, 2, 0]
tags: [lax, indexing]
backgroundTag: value-out-of-range
