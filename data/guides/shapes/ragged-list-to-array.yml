id: ragged-list-to-array
repo: jax-ml/jax
slug: ragged-list-to-array
writtenBy: model
errorMessage: "setting an array element with a sequence. The requested array has an inhomogeneous shape after {count} dimensions. The detected shape was {shape} + inhomogeneous part."
errorClass: ValueError
shared: true
symptoms:
  - cannot make an array from lists of different lengths
  - batching sentences without padding fails
  - jagged nested list does not convert
  - putting weights and biases into one array fails
documentation: >-
  An array is rectangular, and the items of this list are not all of one shape. The detected shape
  is the part on which they agree; they differ on the next axis. The words are NumPy's, which
  `jnp.array` uses to read lists. NumPy's way out, `dtype=object`, does not exist in JAX.
triggerScenarios: >-
  Rows of different lengths, as in `jnp.array([[1, 2], [3]])`. A number and a list side by side. A
  list of NumPy arrays of different shapes.
solutions:
  - cause: The rows have different lengths.
    fix: >-
      Pad each row to the longest and keep the lengths for a mask. If the rows are batches or pieces
      of one vector, join them with `jnp.concatenate([jnp.asarray(row) for row in rows])` instead.
    sign: The items are sequences of the same kind, such as tokenised sentences.
    example: |
      import jax.numpy as jnp

      rows = [[1, 2], [3]]

      # before
      batch = jnp.array(rows)

      # after
      longest = max(len(row) for row in rows)
      batch = jnp.array([row + [0] * (longest - len(row)) for row in rows])
      assert batch.tolist() == [[1, 2], [3, 0]]
  - cause: The items are different things, such as weights and biases, or inputs and labels.
    fix: >-
      Keep them in a list or dict and convert each on its own. `jax.jit` and `jax.grad` accept such
      containers.
    sign: The items have different numbers of axes.
    example: |
      import jax.numpy as jnp
      import numpy as np

      weights = [np.ones((2, 3)), np.zeros(3)]

      # before
      params = jnp.array(weights)

      # after
      params = [jnp.asarray(w) for w in weights]
      assert (jnp.ones(2) @ params[0] + params[1]).tolist() == [2.0, 2.0, 2.0]
tags: [numpy]
backgroundTag: shape-mismatch
