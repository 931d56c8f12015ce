id: "fe0361f280c2"
repo: jax-ml/jax
slug: callback-incorrect-output-shape
writtenBy: model
errorMessage: "Incorrect output shape for return value #{index}: Expected: {expected}, Actual: {actual}"
errorClass: JaxRuntimeError
documentation: >-
  The program around a callback is compiled for the result shape that you declare in advance. When
  the callback ran, it returned another. `Expected` is your declaration, `Actual` is what came back,
  and the number is the position among the returned arrays.
triggerScenarios: >-
  The input's shape was declared for a function that changes it. A result of shape `(1,)` was
  declared as a scalar. With a batching `vmap_method`, the function dropped the batch axis. The
  result's length depends on the data.
solutions:
  - >-
    Declare the shape that the function really returns, working it out from the shapes of the
    inputs.
  - >-
    If the length varies with the data, pad to a fixed maximum in the callback and return the true
    length as a second result.
  - >-
    If it fails only under `jax.vmap`, keep the leading axes in the callback or switch to
    `vmap_method="sequential"`.
exampleFix: |
  import jax
  import jax.numpy as jnp
  import numpy as np

  x = jnp.array([1.0, 4.0, 9.0])

  # before
  jax.pure_callback(np.diff, jax.ShapeDtypeStruct(x.shape, x.dtype), x).block_until_ready()

  # after
  steps = jax.pure_callback(np.diff, jax.ShapeDtypeStruct((len(x) - 1,), x.dtype), x)
  assert steps.tolist() == [3.0, 5.0]
tags: [callbacks]
backgroundTag: callback-contract
