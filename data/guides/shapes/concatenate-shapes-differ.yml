id: "8aafecc4b42f"
repo: jax-ml/jax
slug: concatenate-shapes-differ
writtenBy: model
errorMessage: "Cannot concatenate arrays with shapes that differ in dimensions other than the one being concatenated: concatenating along dimension {dimension} for shapes {shapes}."
errorClass: TypeError
symptoms:
  - joining arrays of mismatched sizes fails
  - U-Net skip connection does not line up
  - prepending a class token to a batch fails
  - hstack with different numbers of rows fails
documentation: >-
  Only the axis being joined may differ in size. Ignore that position in each listed shape: what is
  left must be identical, and size 1 is not broadcast. Shapes that all start with 1 often come from
  `jnp.array` on a list of arrays of unequal length.
triggerScenarios: >-
  Leaving `axis` at its default of 0 when joining features. Sequences of different lengths. An array
  with batch size 1 joined to a full batch.
commonSituations: >-
  The skip connections of a U-Net, when the image size is not divisible by the total downsampling
  factor.
solutions:
  - cause: The arrays are joined along the wrong axis; the default is 0.
    fix: >-
      Name the one axis on which the shapes differ, such as `axis=-1` for features. If that is not
      the axis to join, make it equal first: repeat a size of 1 with `jnp.broadcast_to`, or pad the
      shorter array.
    sign: The shapes differ on one axis alone, and it is not the one being joined.
    when:
      - text: along dimension 0
        shapes: (n, *s, a) (n, *s, b)
        unless: {function: [array, asarray]}
      - text: along dimension 0
        shapes: (n, a, *s) (n, b, *s)
        unless: {function: [array, asarray]}
      - {shapes: '(n, a, d) (n, b, d)', text: dimension 2, unless: {function: [array, asarray]}}
    example: |
      import jax.numpy as jnp

      observations = jnp.ones((4, 3))
      actions = jnp.zeros((4, 2))

      # before
      inputs = jnp.concatenate([observations, actions])

      # after
      inputs = jnp.concatenate([observations, actions], axis=-1)
      assert inputs[0].tolist() == [1.0, 1.0, 1.0, 0.0, 0.0]
  - cause: >-
      `jnp.array` was given a list of arrays of different lengths.
    fix: >-
      Pad them to one length with `jnp.pad` and keep a mask. If they are batches to put end to end,
      use `jnp.concatenate(items)`. If they are a model's weights, keep the list and use
      `jax.tree.map`.
    sign: The error is raised inside `jnp.array`.
    when: {function: [array, asarray], frames: jax/_src/numpy}
    only: {function: [array, asarray]}
    example: |
      import jax.numpy as jnp

      rows = [jnp.array([4, 9, 2]), jnp.array([7])]

      # before
      batch = jnp.array(rows)

      # after
      longest = max(len(row) for row in rows)
      batch = jnp.array([jnp.pad(row, (0, longest - len(row))) for row in rows])
      assert batch.tolist() == [[4, 9, 2], [7, 0, 0]]
  - cause: An array shared by the batch, such as a class token, still has batch size 1.
    fix: >-
      Repeat it first: `jnp.broadcast_to(token, (x.shape[0], *token.shape[1:]))`.
    sign: One shape starts with 1 and the other with the batch size.
    when:
      text: ['shapes (1,', '), (1,']
      shapes: (a, _, ...) (b, _, ...)
      unless: [{function: [array, asarray]}, {text: along dimension 0}]
    only: {shapes: '(1, ...)'}
    example: |
      import jax.numpy as jnp

      cls_token = jnp.zeros((1, 1, 2))
      patches = jnp.ones((3, 2, 2))

      # before
      x = jnp.concatenate([cls_token, patches], axis=1)

      # after
      tokens = jnp.broadcast_to(cls_token, (patches.shape[0], 1, 2))
      x = jnp.concatenate([tokens, patches], axis=1)
      assert x[2].tolist() == [[0, 0], [1, 1], [1, 1]]
  - cause: A U-Net's upsampled features are not the size of the skip connection.
    fix: >-
      Pad or resize the input to a multiple of the total downsampling factor, or upsample to the
      skip's own height and width with `jax.image.resize`.
    sign: Feature maps are joined on their channels, and their heights differ.
    when:
      - text: dimension 3
        shapes: (n, a, _, _) (n, b, _, _)
        unless: {function: [array, asarray]}
      - text: dimension 1
        shapes: (n, _, a, a) (n, _, b, b)
        unless: {function: [array, asarray]}
    only: {shapes: '(_, _, _, ...)'}
    example: |
      import jax
      import jax.numpy as jnp

      skip = jnp.ones((1, 5, 5, 1))
      low = jnp.full((1, 2, 2, 1), 2.0)

      # before
      up = jax.image.resize(low, (1, 4, 4, 1), "nearest")
      x = jnp.concatenate([up, skip], axis=-1)

      # after
      up = jax.image.resize(low, (*skip.shape[:3], low.shape[-1]), "nearest")
      x = jnp.concatenate([up, skip], axis=-1)
      assert x[0, 4, 4].tolist() == [2.0, 1.0]
  - cause: Features are joined side by side, but the arrays have different numbers of rows.
    fix: >-
      Make both from the same batch, with sizes from `x.shape[0]` and not a constant. If one is a
      carry under `scan`, scan over the time axis, as with `jnp.swapaxes(xs, 0, 1)`. To append rows,
      pass `axis=0`.
    sign: The first axes differ, and a later axis is being joined.
    when:
      shapes: (a, _, ...) (b, _, ...)
      unless:
        - {function: [array, asarray]}
        - {text: along dimension 0}
        - {text: ['shapes (1,', '), (1,']}
    only: {shapes: '(a, ...) (b, ...)'}
    example: |
      import jax.numpy as jnp

      x = jnp.ones((3, 2))  # a short last batch

      # before
      joined = jnp.concatenate([jnp.zeros((8, 1)), x], axis=-1)

      # after
      joined = jnp.concatenate([jnp.zeros((x.shape[0], 1)), x], axis=-1)
      assert joined.tolist() == [[0.0, 1.0, 1.0]] * 3
tags: [numpy]
backgroundTag: shape-mismatch
