id: "27ca519552e6"
repo: jax-ml/jax
slug: non-tuple-sequence-as-index
writtenBy: model
errorMessage: "Using a non-tuple sequence for multidimensional indexing is not allowed; use `arr[array(seq)]` instead of `arr[seq]`. See https://github.com/jax-ml/jax/issues/4564 for more information."
wordings:
  - "Using a non-tuple sequence for multidimensional indexing is not allowed; use `arr[tuple(seq)]` instead of `arr[seq]`. See https://github.com/jax-ml/jax/issues/4564 for more information."
  - "Using a non-tuple sequence for multidimensional indexing is not allowed; use `arr[{kind}(seq)]` instead of `arr[seq]`. See https://github.com/google/jax/issues/4564 for more information."
errorClass: TypeError
symptoms:
  - indexing an array with a Python list fails
  - cannot pick several rows by a list of positions
  - fancy indexing that works in NumPy is refused
  - selecting a batch with range fails
documentation: >-
  The whole index is a Python list or `range`. That could mean several positions on the first axis
  or one position on each axis, and NumPy has read it both ways over the years, so JAX makes you
  choose. The message suggests `array` or `tuple` according to what the list contains.
triggerScenarios: >-
  `x[[0, 2]]` or `x.at[[0, 2]]` in code from NumPy. A shuffled list of example numbers. A list of
  `slice` objects built in a loop.
solutions:
  - cause: A Python list or `range` of positions is the index.
    fix: >-
      Make it an array: `x[jnp.array(rows)]`. If a library written for NumPy does the indexing, pass
      it `np.asarray(x)`.
    sign: The message suggests `arr[array(seq)]`.
    when: {text: "arr[array(seq)]"}
    example: |
      import jax.numpy as jnp

      data = jnp.array([10, 20, 30, 40])
      chosen = [3, 0]

      # before
      batch = data[chosen]

      # after
      batch = data[jnp.array(chosen)]
      assert batch.tolist() == [40, 10]
  - cause: The index is a list of lists, arrays or slices, which JAX does not convert.
    fix: >-
      If it holds positions, such as a batch of token ids, make it an array: `x[jnp.array(ids)]`.
      Write `x[tuple(parts)]`, as the message suggests, only if it holds one slice or index for each
      axis.
    sign: The message suggests `arr[tuple(seq)]`.
    when: {text: 'arr[tuple(seq)]'}
    example: |
      import jax.numpy as jnp

      x = jnp.arange(6).reshape(2, 3)
      parts = [slice(None)] * x.ndim
      parts[1] = slice(0, 2)

      # before
      y = x[parts]

      # after
      y = x[tuple(parts)]
      assert y.tolist() == [[0, 1], [3, 4]]
tags: [indexing]
backgroundTag: invalid-index
