id: "97bc3115f80b"
repo: jax-ml/jax
slug: too-many-indices
writtenBy: model
errorMessage: "Too many indices: array is {ndim}-dimensional, but {count} were indexed"
wordings:
  - "Too many indices: {ndim}-dimensional array indexed with {count} regular {indices}."
  - "Too many indices for array: {count} non-None/Ellipsis indices for dim {ndim}."
  - "Too many indices for array: array has ndim of {ndim}, but was indexed with {count} non-None/Ellipsis indices."
  - "too many boolean indices at index {dim_number}: got mask of shape {i_shape}, but only {expected_shape} dimensions remain."
errorClass: IndexError
symptoms:
  - x[:, 0] fails on a vector
  - cannot take an element of a scalar array
  - indexing rows and columns fails inside vmap
  - 2D indexing on a 1D array
documentation: >-
  The index addresses more axes than the array has. Every integer, `:` and index array uses one
  axis, a boolean mask uses as many as it has itself, and `None` and `...` use none. A 0-dimensional
  array is a scalar and cannot take even `[0]`.
triggerScenarios: >-
  Batch-style indexing like `x[:, 0]` on one example, or under `jax.vmap`. `[0]` on a result that is
  already a scalar. An axis removed by `squeeze()`. A 2D mask followed by another index.
commonSituations: >-
  Taking `x[0]` of every leaf to undo replication across devices, on state that was never
  replicated.
solutions:
  - cause: >-
      The array has fewer axes than the index assumes, as with one example or under `jax.vmap`.
    fix: >-
      If it is one example, drop the `:` that stood for the batch, or pass `x[None]`. Otherwise
      restore the axis where it was lost: `x[:, None]` for a single feature, `keepdims=True` in a
      reduction, or a named axis in `squeeze()`.
    sign: The array has axes, but fewer than the index names.
    when:
      value: ndim
      holds: ['1', '2', '3', '4', '5']
      unless:
        - {source: [unreplicate, 'map(lambda x: x[0],']}
        - {source: ['None, :', ':, None', newaxis], text: [is 1-dimensional, 1-dimensional array]}
    only: {unless: {value: ndim, holds: '0'}}
    example: |
      import jax
      import jax.numpy as jnp

      points = jnp.array([[1.0, 2.0], [3.0, 4.0]])

      # before
      areas = jax.vmap(lambda p: p[:, 0] * p[:, 1])(points)

      # after
      areas = jax.vmap(lambda p: p[..., 0] * p[..., 1])(points)
      assert areas.tolist() == [2.0, 12.0]
  - cause: The array is a scalar, which cannot be indexed.
    fix: >-
      If it is a result such as a loss, drop the `[0]`. If it should be a vector, give it `None` in
      `in_axes`, since `jax.vmap` passes one element at a time. In a callback, check the order of
      the arguments: `(i, state)` for `fori_loop`, `(carry, x)` for `scan`, and `(t, y, args)` for
      Diffrax.
    sign: The message says 0-dimensional.
    when: {value: ndim, holds: '0', unless: {source: [unreplicate, 'map(lambda x: x[0],']}}
    only: {value: ndim, holds: '0'}
    example: |
      import jax
      import jax.numpy as jnp

      def line(params, x):
          return params[0] * x + params[1]

      params, xs = jnp.array([2.0, 1.0]), jnp.array([0.0, 3.0])

      # before
      ys = jax.vmap(line)(params, xs)

      # after
      ys = jax.vmap(line, in_axes=(None, 0))(params, xs)
      assert ys.tolist() == [1.0, 7.0]
  - cause: >-
      The first entry of every leaf is taken to undo replication, but the state has no device axis.
    fix: >-
      Remove that step. The state was never replicated, or has been unreplicated already; on leaves
      that are not scalars, `x[0]` silently keeps only the first row.
    sign: The failing line is `unreplicate`, or a `jax.tree.map` of `x[0]`.
    when: {source: [unreplicate, 'map(lambda x: x[0],']}
    only: {value: ndim, holds: '0'}
    example: |
      import jax
      import jax.numpy as jnp

      state = {"step": jnp.array(3), "w": jnp.array([1.0, 2.0])}

      # before
      saved = jax.device_get(jax.tree.map(lambda x: x[0], state))

      # after
      saved = jax.device_get(state)
      assert saved["w"].tolist() == [1.0, 2.0]
  - cause: A vector is indexed as a matrix of points by features, but it has no feature axis.
    fix: >-
      Give it one where it is made, with `x[:, None]`. If it is a single point under `jax.vmap`,
      drop the added axes instead.
    sign: The index adds an axis between rows and features, and the array has one axis.
    when:
      source: ['None, :', ':, None', newaxis]
      text: [is 1-dimensional, 1-dimensional array]
      unless: {source: [unreplicate, 'map(lambda x: x[0],']}
    only: {value: ndim, holds: '1'}
    example: |
      import jax.numpy as jnp

      def differences(a):
          return a[:, None, :] - a[None, :, :]
      x = jnp.array([0.0, 3.0])

      # before
      d = differences(x)

      # after
      d = differences(x[:, None])
      assert d[1, 0].tolist() == [3.0]
references:
  - https://github.com/jax-ml/jax/pull/22797
  - https://github.com/jax-ml/jax/issues/22798
tags: [indexing]
backgroundTag: wrong-rank
