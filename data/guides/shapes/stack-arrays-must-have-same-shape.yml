id: "9871f2320268"
repo: jax-ml/jax
slug: stack-arrays-must-have-same-shape
writtenBy: model
errorMessage: "All input arrays must have the same shape. Got {shapes}."
wordings:
  - "All input arrays must have the same shape."
errorClass: ValueError
compare: shapes
symptoms:
  - stacking sequences of different lengths fails
  - cannot stack batch results because the last one is short
  - collating images of different sizes fails
documentation: >-
  `jnp.stack` lays its inputs side by side along a new axis, so their shapes must be identical: JAX
  has no ragged arrays. Older releases do not list the shapes; print `{a.shape for a in arrays}` to
  see them.
triggerScenarios: >-
  Sequences of different lengths collated into a batch. Per-batch results whose last batch is short.
solutions:
  - cause: The items have different lengths.
    fix: >-
      Pad each to one length with `jnp.pad` and keep the true lengths for masking. If the items are
      batches, use `jnp.concatenate` instead.
    sign: The items are sequences.
    example: |
      import jax.numpy as jnp

      sentences = [jnp.array([4, 9, 2]), jnp.array([7])]

      # before
      batch = jnp.stack(sentences)

      # after
      longest = max(len(s) for s in sentences)
      batch = jnp.stack([jnp.pad(s, (0, longest - len(s))) for s in sentences])
      assert batch.tolist() == [[4, 9, 2], [7, 0, 0]]
  - cause: Results of several batches are stacked, and the last batch is short.
    fix: Put them end to end with `jnp.concatenate(results)`, which lets the first axis differ.
    sign: Only the last shape differs, on its first axis.
    example: |
      import jax.numpy as jnp

      data = jnp.arange(5)
      results = [2 * data[i : i + 2] for i in range(0, 5, 2)]

      # before
      y = jnp.stack(results)

      # after
      y = jnp.concatenate(results)
      assert y.tolist() == [0, 2, 4, 6, 8]
tags: [numpy]
backgroundTag: shape-mismatch
