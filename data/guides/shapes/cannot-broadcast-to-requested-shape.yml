id: "ca0f242729e5"
repo: jax-ml/jax
slug: cannot-broadcast-to-requested-shape
writtenBy: model
errorMessage: "Incompatible types for broadcasting: input type={input} and requested type={requested}"
wordings:
  - "Incompatible shapes for broadcasting: {shape} and requested shape {requested}"
errorClass: ValueError
compare: broadcast
documentation: >-
  One array had to be broadcast to a fixed target shape, and only axes of size 1 can be broadcast.
  Although newer releases say "types", look at the sizes in brackets, lined up from the right. In
  `x.at[idx].set(value)`, the input is `value` and the requested shape is that of `x[idx]`.
triggerScenarios: >-
  An `.at[]` update whose value is longer or shorter than the slice. A slice that runs past the end
  of the array and is silently shortened. `jnp.broadcast_to` on a vector that should fill the first
  axis. A full-length value written through a boolean mask.
commonSituations: >-
  Copying a prompt into a fixed-length buffer or cache that is too short for it.
solutions:
  - cause: The value in an `.at[]` update is not the size of the place that it goes to.
    fix: >-
      Give the value the shape of `x[idx]`, or take the slice from the value, as in `buffer.at[:
      len(value)].set(value)`. A slice past the end is silently shortened, so enlarge a buffer that
      is too small. With a boolean mask and a full-size value, write `jnp.where(mask, value, x)`.
    sign: The error is raised inside an `.at[]` update.
    when:
      - function: [_scatter_update, _scatter_impl]
        unless: {function: [segment_sum, segment_max, segment_min, segment_prod, _segment_update]}
      - source: at[*
        unless: {function: [segment_sum, segment_max, segment_min, segment_prod, _segment_update]}
    example: |
      import jax.numpy as jnp

      buffer = jnp.zeros(6, dtype=jnp.int32)
      prompt = jnp.array([7, 8, 9])

      # before
      buffer = buffer.at[:].set(prompt)

      # after
      buffer = buffer.at[: len(prompt)].set(prompt)
      assert buffer.tolist() == [7, 8, 9, 0, 0, 0]
  - cause: A vector should fill the first axis, but broadcasting lines it up with the last.
    fix: >-
      Add the other axes first: `jnp.broadcast_to(v[:, None], (n, m))`.
    sign: The input's size is the first size of the requested shape.
    when:
      shapes: (n,) (n, _, ...)
      unless:
        - {function: [_scatter_update, _scatter_impl]}
        - {source: 'at[*'}
        - {function: [segment_sum, segment_max, segment_min, segment_prod, _segment_update]}
    only: {shapes: '(n, ...) (n, _, ...)'}
    example: |
      import jax.numpy as jnp

      v = jnp.array([1, 2, 3])

      # before
      grid = jnp.broadcast_to(v, (3, 2))

      # after
      grid = jnp.broadcast_to(v[:, None], (3, 2))
      assert grid.tolist() == [[1, 1], [2, 2], [3, 3]]
  - cause: An axis longer than 1 should be repeated, which broadcasting cannot do.
    fix: >-
      Use `jnp.repeat(x, n, axis)` to repeat each entry in place, as for grouped attention heads, or
      `jnp.tile` to repeat the whole block.
    sign: The requested size is a multiple of the input's.
    when:
      source: broadcast_to
      shapes: (*s, n, *t) (*s, n*, *t)
      unless:
        - {function: [_scatter_update, _scatter_impl]}
        - {source: 'at[*'}
        - {function: [segment_sum, segment_max, segment_min, segment_prod, _segment_update]}
    only: {shapes: '(..., n, ...) (..., n*, ...)'}
    example: |
      import jax.numpy as jnp

      heads = jnp.array([[1], [2]])

      # before
      expanded = jnp.broadcast_to(heads, (4, 1))

      # after
      expanded = jnp.repeat(heads, 2, axis=0)
      assert expanded.tolist() == [[1], [1], [2], [2]]
  - cause: A segment reduction does not have one id for each row of its data.
    fix: >-
      Make `segment_ids` as long as the first axis of the data. If the ids come from `argmin` or
      `argmax`, reduce over the other axis. For messages on a graph's edges, gather first, as in
      `nodes[senders]`.
    sign: The error is raised inside `jax.ops.segment_sum` or a relative.
    when: {function: [segment_sum, segment_max, segment_min, segment_prod, _segment_update]}
    only: {frames: jax/_src/ops/scatter.py}
    example: |
      import jax
      import jax.numpy as jnp

      points, distances = jnp.ones(3), jnp.array([[0, 1], [1, 0], [0, 1]])

      # before
      sums = jax.ops.segment_sum(points, distances.argmin(axis=0), 2)

      # after
      sums = jax.ops.segment_sum(points, distances.argmin(axis=1), 2)
      assert sums.tolist() == [2.0, 1.0]
tags: [numpy, indexing]
backgroundTag: shape-mismatch
