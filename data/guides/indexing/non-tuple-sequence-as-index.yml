id: "27ca519552e6"
repo: jax-ml/jax
slug: non-tuple-sequence-as-index
writtenBy: model
errorMessage: "Using a non-tuple sequence for multidimensional indexing is not allowed; use `arr[array(seq)]` instead of `arr[seq]`. See https://github.com/jax-ml/jax/issues/4564 for more information."
wordings:
  - "Using a non-tuple sequence for multidimensional indexing is not allowed; use `arr[tuple(seq)]` instead of `arr[seq]`. See https://github.com/jax-ml/jax/issues/4564 for more information."
  - "Using a non-tuple sequence for multidimensional indexing is not allowed; use `arr[{kind}(seq)]` instead of `arr[seq]`. See https://github.com/google/jax/issues/4564 for more information."
errorClass: TypeError
documentation: >-
  The whole index is a Python list or `range`. That could mean several positions on the first axis
  or one position on each axis, and NumPy has read it both ways over the years, so JAX makes you
  choose. The message suggests `array` or `tuple` according to what the list contains.
triggerScenarios: >-
  `x[[0, 2]]` or `x.at[[0, 2]]` in code from NumPy. A shuffled list of example numbers. A list of
  `slice` objects built in a loop.
solutions:
  - >-
    To select several rows, make the index an array: `x[jnp.array(rows)]`.
  - >-
    If the list holds one index or slice for each axis, write `x[tuple(parts)]`.
  - >-
    If a library does the indexing and expects NumPy, pass it `np.asarray(x)`.
exampleFix: |
  import jax.numpy as jnp

  data = jnp.array([10, 20, 30, 40])
  chosen = [3, 0]

  # before
  batch = data[chosen]

  # after
  batch = data[jnp.array(chosen)]
  assert batch.tolist() == [40, 10]
tags: [indexing]
backgroundTag: invalid-index
