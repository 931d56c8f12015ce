id: rows-passed-as-separate-arguments
repo: jax-ml/jax
slug: rows-passed-as-separate-arguments
writtenBy: model
errorMessage: "Field elements must be 2- or 3-tuples, got '{element}'"
errorClass: TypeError
shared: true
symptoms:
  - creating a matrix from two lists fails
  - forgot the outer brackets in jnp.array
  - cannot build a 2D array by listing its rows
documentation: >-
  The second argument of `jnp.array` is the dtype. NumPy reads a list in that position as the fields
  of a record type, and rejects its first number.
triggerScenarios: A matrix is written as `jnp.array([1, 2], [3, 4])`.
solutions:
  - cause: The outer brackets around the rows are missing.
    fix: >-
      Put all the rows in one list: `jnp.array([[1, 2], [3, 4]])`.
    example: |
      import jax.numpy as jnp

      # before
      m = jnp.array([1, 2], [3, 4])

      # after
      m = jnp.array([[1, 2], [3, 4]])
      assert m[1].tolist() == [3, 4]
tags: [numpy, dtypes]
backgroundTag: wrong-argument-type
