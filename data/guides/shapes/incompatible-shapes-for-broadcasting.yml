id: "d1dd3b9af7dd"
repo: jax-ml/jax
slug: incompatible-shapes-for-broadcasting
writtenBy: model
errorMessage: "Incompatible shapes for broadcasting: shapes={shapes}"
wordings:
  - "Incompatible shapes for broadcasting: (({first}), ({rest}))"
errorClass: ValueError
documentation: >-
  JAX could not find one shape that all the listed arrays stretch to. Shapes are lined up from the
  right, so `(4,)` meets the last axis of `(4, 3)`, not the first, and sizes that meet must be equal
  or 1. The list is in argument order: for `jnp.where` it is the condition and then the two values,
  and `()` is a scalar, which always fits.
triggerScenarios: >-
  One weight, mask value or sum per row combined with a matrix. A reduction that dropped the axis it
  should have kept. Integer labels compared with one-hot logits. Index arrays of different lengths
  in `x[rows, cols]`.
commonSituations: >-
  A `(batch, length)` padding mask applied to `(batch, heads, length, length)` attention scores.
solutions:
  - >-
    Give the smaller array size-1 axes where it should repeat: `weights[:, None]` for one value per
    row, `mask[:, None, None, :]` for a padding mask.
  - >-
    If the smaller array comes from a reduction, pass `keepdims=True` to it.
  - >-
    To select a block of rows and columns, index with `x[jnp.ix_(rows, cols)]`. Plain `x[rows,
    cols]` pairs the indices one to one.
exampleFix: |
  import jax.numpy as jnp

  losses = jnp.ones((4, 3))
  weights = jnp.array([1.0, 0.0, 2.0, 1.0])  # one for each row

  # before
  weighted = losses * weights

  # after
  weighted = losses * weights[:, None]
  assert weighted.sum(axis=1).tolist() == [3.0, 0.0, 6.0, 3.0]
preventionTips:
  - >-
    Test with a different size on every axis. If batch size and width are equal, this mistake
    broadcasts along the wrong axis without an error.
tags: [numpy]
backgroundTag: shape-mismatch
