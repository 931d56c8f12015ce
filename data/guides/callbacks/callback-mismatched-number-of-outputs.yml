id: "b7a8a671275c"
repo: jax-ml/jax
slug: callback-mismatched-number-of-outputs
writtenBy: model
errorMessage: "Mismatched number of outputs from callback. Expected: {expected}, Actual: {actual}"
errorClass: JaxRuntimeError
documentation: >-
  A callback's return value is flattened as a pytree and must contain as many arrays as its result
  declaration. `None` counts as no arrays, and a Python list counts as one for each item.
triggerScenarios: >-
  The function returns a tuple, but only one result was declared. It returns a list of numbers in
  place of an array. It lacks a `return`, or returns something although `None` was declared.
solutions:
  - fix: >-
      Make the declaration mirror the return value, with one `jax.ShapeDtypeStruct` for each array. Or
      wrap the function so that it returns only what you declared, turning lists into arrays with
      `np.asarray`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np

  x = jnp.array([1.5, 2.25])
  like_x = jax.ShapeDtypeStruct(x.shape, x.dtype)

  # before
  jax.pure_callback(np.modf, like_x, x).block_until_ready()

  # after
  fraction, whole = jax.pure_callback(np.modf, (like_x, like_x), x)
  assert fraction.tolist() == [0.5, 0.25] and whole.tolist() == [1.0, 2.0]
tags: [callbacks]
backgroundTag: callback-contract
