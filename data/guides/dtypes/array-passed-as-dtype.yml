id: "15524e864c44"
repo: jax-ml/jax
slug: array-passed-as-dtype
writtenBy: model
errorMessage: "Passing an array as a dtype argument is no longer supported; instead of dtype=arr use dtype=arr.dtype."
wordings:
  - "Passing an array as a dtype argument is deprecated; instead of dtype=arr use dtype=arr.dtype."
errorClass: ValueError
documentation: >-
  An array was given where a dtype belongs. Older releases read the array's own dtype, which hid
  mistakes; later ones warn, and current ones refuse.
triggerScenarios: >-
  `jnp.array(a, b)` is written to combine two arrays, so that `b` becomes the `dtype`. Or
  `x.astype(y)` is meant to match another array's type.
solutions:
  - >-
    To combine arrays, put them in a list: `jnp.array([a, b])` or `jnp.stack([a, b])`.
  - >-
    To match another array's type, pass `y.dtype`.
exampleFix: |
  import jax.numpy as jnp

  a, b = jnp.array([1, 2]), jnp.array([3, 4])

  # before
  jnp.array(a, b)

  # after
  assert jnp.array([a, b]).tolist() == [[1, 2], [3, 4]]
tags: [numpy, dtypes]
backgroundTag: wrong-argument-type
