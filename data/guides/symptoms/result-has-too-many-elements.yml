id: result-has-too-many-elements
repo: jax-ml/jax
slug: result-has-too-many-elements
writtenBy: model
title: The result has too many elements, or is combined along the wrong axis
symptoms:
  - output shape is (N, N) instead of (N,)
  - vector minus column gives a matrix
  - unexpected extra dimension from silent broadcasting
  - accuracy is near chance although the predictions are right
  - rows do not sum to one after normalizing
  - code works for square arrays but the numbers are wrong
  - jnp.where or a mask returns a bigger array
  - subtracting targets from predictions gives an outer difference
  - per-row weights are applied to the columns
  - x[:, labels] returns a square matrix
  - shape blows up after an element-wise operation
documentation: >-
  Broadcasting lines shapes up from the right and stretches every axis of length 1, so `(N, 1)` and `(N,)` combine
  into `(N, N)`. A later `mean` or `sum` hides the extra axis. When two axes have the same length, an array can also
  line up with the wrong one.
diagnostic:
  text: >-
    Wrap the suspect call like this. It reports the first operation that combines arrays with different numbers of
    axes, and names their shapes. Intended cases, such as adding a bias, are reported too, so give those an explicit
    `[None, :]`.
  setup: |
    import jax
    import jax.numpy as jnp

    def compute():
        return (jnp.ones((4, 1)) - jnp.ones(4)).mean()
  code: |
    try:
        with jax.numpy_rank_promotion("raise"):
            print("no implicit axis, result shape", compute().shape)
    except ValueError as error:
        print(str(error).split(". ")[0])
solutions:
  - cause: >-
      A column of shape `(N, 1)` meets a vector of shape `(N,)`, so every element is paired with every other.
    sign: >-
      The report names the shapes `(N, 1)` and `(N,)`, in either order.
    fix: >-
      Remove the column's last axis with `squeeze(-1)` before combining the two. Metrics computed earlier were
      averages over all pairs and must be computed again. `chex.assert_equal_shape` guards against a relapse.
    example: |
      import jax.numpy as jnp

      predicted = jnp.array([0, 1, 2, 3])
      labels = jnp.array([[0], [1], [2], [3]])

      # before
      accuracy = (predicted == labels).mean()
      assert accuracy == 1.0, f"the accuracy is {accuracy}, though every prediction is right"

      # after
      accuracy = (predicted == labels.squeeze(-1)).mean()
      assert accuracy == 1.0, f"the accuracy is {accuracy}, though every prediction is right"
  - cause: >-
      A sum, mean or norm over the last axis drops that axis, so the result lines up with the columns of a square
      array.
    sign: >-
      The report names `(N, N)` and `(N,)`, and the code raises an error for a shape that is not square.
    fix: >-
      Pass `keepdims=True` to the reduction. Test with a different length for every axis, so that such a slip raises
      an error.
    example: |
      import jax.numpy as jnp

      counts = jnp.array([[1.0, 1.0], [2.0, 6.0]])

      # before
      shares = counts / counts.sum(axis=1)
      assert shares.tolist() == [[0.5, 0.5], [0.25, 0.75]], f"the shares are {shares.tolist()}"

      # after
      shares = counts / counts.sum(axis=1, keepdims=True)
      assert shares.tolist() == [[0.5, 0.5], [0.25, 0.75]], f"the shares are {shares.tolist()}"
  - cause: >-
      A mask or weight with one value for each row is applied to the columns.
    sign: >-
      The report names `(N,)` beside `(N, N)`, and whole columns change instead of rows.
    fix: >-
      Give the mask a trailing axis with `mask[:, None]`. It needs one `None` for each further axis of the data.
    example: |
      import jax.numpy as jnp

      states = jnp.array([[1, 2], [3, 4]])
      done = jnp.array([True, False])

      # before
      states = jnp.where(done, 0, states)
      assert states.tolist() == [[0, 0], [3, 4]], f"the states are {states.tolist()}"

      # after
      states = jnp.where(done[:, None], 0, states)
      assert states.tolist() == [[0, 0], [3, 4]], f"the states are {states.tolist()}"
  - cause: >-
      `x[:, labels]` takes all the labels' columns from every row, where one element for each row was meant.
    sign: >-
      Nothing is reported, yet the indexed array has the shape `(N, N)`.
    fix: >-
      Index both axes, with `x[jnp.arange(len(x)), labels]`. With more batch axes, use `jnp.take_along_axis(x,
      labels[..., None], axis=-1)[..., 0]`.
    example: |
      import jax.numpy as jnp

      scores = jnp.array([[9, 1, 0], [2, 3, 5]])
      labels = jnp.array([0, 2])

      # before
      chosen = scores[:, labels]
      assert chosen.tolist() == [9, 5], f"the chosen scores are {chosen.tolist()}"

      # after
      chosen = scores[jnp.arange(len(scores)), labels]
      assert chosen.tolist() == [9, 5], f"the chosen scores are {chosen.tolist()}"
tags: [broadcasting]
backgroundTag: wrong-numbers
