id: "9871f2320268"
repo: jax-ml/jax
slug: stack-arrays-must-have-same-shape
writtenBy: model
errorMessage: "All input arrays must have the same shape. Got {shapes}."
wordings:
  - "All input arrays must have the same shape."
errorClass: ValueError
documentation: >-
  `jnp.stack` lays its inputs side by side along a new axis, so their shapes must be identical: JAX
  has no ragged arrays. Older releases do not list the shapes; print `{a.shape for a in arrays}` to
  see them.
triggerScenarios: >-
  Sequences of different lengths collated into a batch. Per-batch results whose last batch is short.
  A scalar constant stacked with vectors.
solutions:
  - >-
    Pad every item to one length with `jnp.pad`, and keep the true lengths for masking.
  - >-
    If the items are batches to be put end to end, use `jnp.concatenate`, which lets the first axis
    differ.
  - >-
    If some items are scalars, expand them first: `jnp.stack(jnp.broadcast_arrays(*items))`.
exampleFix: |
  import jax.numpy as jnp

  sentences = [jnp.array([4, 9, 2]), jnp.array([7])]

  # before
  batch = jnp.stack(sentences)

  # after
  longest = max(len(s) for s in sentences)
  batch = jnp.stack([jnp.pad(s, (0, longest - len(s))) for s in sentences])
  assert batch.tolist() == [[4, 9, 2], [7, 0, 0]]
tags: [numpy]
backgroundTag: shape-mismatch
