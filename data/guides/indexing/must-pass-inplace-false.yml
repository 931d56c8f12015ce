id: "7f67befce464"
repo: jax-ml/jax
slug: must-pass-inplace-false
writtenBy: model
errorMessage: "jax.numpy.put cannot modify arrays in-place, because JAX arrays are immutable. Pass inplace=False to instead return an updated array."
wordings:
  - "jax.numpy.place cannot modify arrays in-place, because JAX arrays are immutable. Pass inplace=False to instead return an updated array."
  - "jax.numpy.put_along_axis cannot modify arrays in-place, because JAX arraysare immutable. Pass inplace=False to instead return an updated array."
  - "JAX arrays are immutable, must use inplace=False"
  - "Because JAX arrays are immutable, jnp.ufunc.at() cannot operate inplace like\nnp.ufunc.at(). Instead, you can pass inplace=False and capture the result; e.g.\n>>> arr = jnp.add.at(arr, ind, val, inplace=False)"
errorClass: ValueError
documentation: >-
  In NumPy, `put`, `place`, `put_along_axis`, `fill_diagonal` and a ufunc's `at` change their
  argument and return nothing. JAX can only return a new array, and makes you say so, since a ported
  call would otherwise do nothing at all.
triggerScenarios: >-
  One of these functions is called with NumPy's arguments alone.
solutions:
  - cause: A function that changes its argument in NumPy can only return a new array in JAX.
    fix: >-
      Add `inplace=False` and assign the result, as in `x = jnp.fill_diagonal(x, 0, inplace=False)`.
      Without the assignment, `x` stays as it was.
    sign: The message asks for `inplace=False`.
    when: {text: inplace=False}
    example: |
      import jax.numpy as jnp

      x = jnp.zeros(3)

      # before
      jnp.put(x, 1, 5.0)

      # after
      x = jnp.put(x, 1, 5.0, inplace=False)
      assert x.tolist() == [0.0, 5.0, 0.0]
  - >-
    Or write the update with `.at`, as in `x = x.at[indices].set(values)`.
tags: [numpy, indexing]
backgroundTag: immutable-array
