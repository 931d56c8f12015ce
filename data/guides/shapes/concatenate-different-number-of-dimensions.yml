id: "d4d8beaa7c0e"
repo: jax-ml/jax
slug: concatenate-different-number-of-dimensions
writtenBy: model
errorMessage: "Cannot concatenate arrays with different numbers of dimensions: got {shapes}."
wordings:
  - "Cannot concatenate arrays with different ranks, got {ranks}."
errorClass: TypeError
compare: shapes
documentation: >-
  The arrays to concatenate have different numbers of dimensions. Concatenation joins them along an
  axis that all of them already have, and does not broadcast. The message lists the shapes; find the
  one with more or fewer entries than the rest. If you called `jnp.array` on a list of arrays, each
  shape has an extra leading 1 that JAX added.
triggerScenarios: >-
  Appending one row or one column, held as a vector, to a matrix. An input with a batch axis joined
  to one without. Mixing scalars and vectors in `jnp.array([...])`.
commonSituations: >-
  Putting the initial state in front of the outputs of `jax.lax.scan`. Joining observations and
  actions when only one is batched.
solutions:
  - cause: A row or column lacks the axis that it is concatenated along.
    fix: >-
      Add that axis: `row[None]` for a new row, such as the initial state before the outputs of
      `scan`, or `column[:, None]` with `axis=1` for a new column.
    sign: One shape is the other with one axis left out.
    when:
      - shapes: (*s) ~ (_, *s)
        unless:
          - {function: [array, asarray]}
          - {source: [tree.leaves, tree_leaves]}
          - {source: [axis=-1, '], -1)', axis=1, '], 1)', hstack]}
      - shapes: (n, *s) ~ (n, *s, _)
        unless: [{function: [array, asarray]}, {source: [tree.leaves, tree_leaves]}]
      - shapes: (n, d) ~ (n, _, d)
        source: [axis=1, '], 1)']
        unless: [{function: [array, asarray]}, {source: [tree.leaves, tree_leaves]}]
    example: |
      import jax.numpy as jnp
      from jax import lax

      start = jnp.array([1.0, 2.0])
      _, steps = lax.scan(lambda x, _: (2 * x, 2 * x), start, length=2)

      # before
      path = jnp.concatenate([start, steps])

      # after
      path = jnp.concatenate([start[None], steps])
      assert path.tolist() == [[1.0, 2.0], [2.0, 4.0], [4.0, 8.0]]
  - cause: >-
      `jnp.array` was given a list that mixes scalars, vectors or matrices.
    fix: >-
      For one flat vector, use `jnp.hstack(items)`. If every item should be one number, remove the
      stray axis with `item.squeeze()`. To repeat constants beside vectors, use
      `jnp.stack(jnp.broadcast_arrays(*items))`.
    sign: The error is raised inside `jnp.array`.
    when: {function: [array, asarray], frames: jax/_src/numpy}
    only: {function: [array, asarray]}
    example: |
      import jax.numpy as jnp

      time, position = 0.5, jnp.array([1.0, 2.0])

      # before
      state = jnp.array([time, position])

      # after
      state = jnp.hstack([time, position])
      assert state.tolist() == [0.5, 1.0, 2.0]
  - cause: One array is shared by the batch or by all positions, and lacks that axis.
    fix: >-
      Repeat it with `jnp.broadcast_to(v, (*x.shape[:-1], v.shape[-1]))`, then join along the last
      axis; one vector per sequence needs `v[:, None]` first. If it should differ by example, as a
      recurrent state does, create it with a batch axis.
    sign: Features are joined, and one array lacks a leading axis of the other.
    when:
      - source: [axis=-1, '], -1)', axis=1, '], 1)', hstack]
        shapes: (_,) ~ (_, _)
        unless:
          - {function: [array, asarray]}
          - {source: [tree.leaves, tree_leaves]}
          - {shapes: '(n,) ~ (n, _)'}
      - source: [axis=-1, '], -1)']
        shapes: (n, _) ~ (n, _, _)
        unless:
          - {function: [array, asarray]}
          - {source: [tree.leaves, tree_leaves]}
          - {shapes: '(*s) ~ (*s, _)'}
    example: |
      import jax.numpy as jnp

      observations, goal = jnp.zeros((4, 1)), jnp.array([1.0, 2.0])

      # before
      x = jnp.concatenate([observations, goal], axis=-1)

      # after
      goals = jnp.broadcast_to(goal, (observations.shape[0], *goal.shape))
      x = jnp.concatenate([observations, goals], axis=-1)
      assert x.tolist() == [[0.0, 1.0, 2.0]] * 4
  - cause: Weights of different shapes are joined into one vector without flattening.
    fix: >-
      Use `jax.flatten_util.ravel_pytree(params)`, which also returns a function that undoes the
      flattening, or pass `axis=None` to `jnp.concatenate`.
    sign: The failing line joins the leaves of a pytree.
    when: {source: [tree.leaves, tree_leaves], unless: {function: [array, asarray]}}
    example: |
      import jax
      import jax.numpy as jnp

      params = {"b": jnp.zeros(2), "w": jnp.ones((1, 2))}

      # before
      flat = jnp.concatenate(jax.tree.leaves(params))

      # after
      flat = jnp.concatenate(jax.tree.leaves(params), axis=None)
      assert flat.tolist() == [0.0, 0.0, 1.0, 1.0]
references:
  - https://github.com/jax-ml/jax/issues/9934
tags: [numpy]
backgroundTag: wrong-rank
