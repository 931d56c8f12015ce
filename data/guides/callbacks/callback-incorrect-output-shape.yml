id: "fe0361f280c2"
repo: jax-ml/jax
slug: callback-incorrect-output-shape
writtenBy: model
errorMessage: "Incorrect output shape for return value #{index}: Expected: {expected}, Actual: {actual}"
errorClass: JaxRuntimeError
compare: shapes
documentation: >-
  The program around a callback is compiled for the result shape that you declare in advance. When
  the callback ran, it returned another. `Expected` is your declaration, `Actual` is what came back,
  and the number is the position among the returned arrays.
triggerScenarios: >-
  The input's shape was declared for a function that changes it. A result of shape `(1,)` was
  declared as a scalar. With a batching `vmap_method`, the function dropped the batch axis. The
  result's length depends on the data.
solutions:
  - cause: The declared shape is not what the function returns.
    fix: >-
      Work the result's shape out from the shapes of the inputs, and put that in the
      `jax.ShapeDtypeStruct`. A scalar has shape `()`, not `(1,)`.
    sign: >-
      `Actual` is the shape that you meant.
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      x = jnp.array([1.0, 4.0, 9.0])

      # before
      jax.pure_callback(np.diff, jax.ShapeDtypeStruct(x.shape, x.dtype), x).block_until_ready()

      # after
      steps = jax.pure_callback(np.diff, jax.ShapeDtypeStruct((len(x) - 1,), x.dtype), x)
      assert steps.tolist() == [3.0, 5.0]
  - cause: Under `jax.vmap`, the function gets the whole batch but was written for one example.
    fix: >-
      Pass `vmap_method="sequential"`, or make the function keep leading axes, for instance by
      reducing with `axis=-1`.
    sign: >-
      `Expected` starts with the batch size and `Actual` does not.
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      rows = jnp.array([[1.0, 5.0, 2.0], [9.0, 7.0, 8.0]])
      scalar = jax.ShapeDtypeStruct((), jnp.float32)

      def median(row, method):
          return jax.pure_callback(np.median, scalar, row, vmap_method=method)

      # before
      jax.vmap(lambda row: median(row, "expand_dims"))(rows).block_until_ready()

      # after
      assert jax.vmap(lambda row: median(row, "sequential"))(rows).tolist() == [2.0, 8.0]
  - cause: The length of the result depends on the data.
    fix: Pad it to a fixed maximum in the callback, and return the true length as a second result.
    sign: >-
      `Actual` changes from one input to the next.
    example: |
      import jax
      import jax.numpy as jnp
      import numpy as np

      x = jnp.array([2.0, 1.0, 2.0])

      # before
      jax.pure_callback(np.unique, x, x).block_until_ready()

      # after
      def distinct(x):
          found = np.unique(x)
          return np.pad(found, (0, len(x) - len(found))), np.int32(len(found))

      values, count = jax.pure_callback(distinct, (x, jnp.int32(0)), x)
      assert values[:count].tolist() == [1.0, 2.0]
tags: [callbacks]
backgroundTag: callback-contract
