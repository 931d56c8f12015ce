id: operands-could-not-be-broadcast
repo: jax-ml/jax
slug: operands-could-not-be-broadcast
writtenBy: model
errorMessage: "operands could not be broadcast together with shapes {shapes}"
errorClass: ValueError
shared: true
compare: broadcast
documentation: >-
  These are NumPy's words for two shapes that do not fit when lined up from the right. Either both
  operands are NumPy arrays, or JAX was using NumPy to work out the padding of a convolution. The
  `jax_numpy_rank_promotion` setting plays no part.
triggerScenarios: >-
  Arithmetic on data that is still in NumPy arrays. Flattened images given to a two-dimensional
  convolution.
solutions:
  - cause: Two NumPy arrays have sizes that differ on an axis where neither is 1.
    fix: >-
      For one value per row, add an axis with `v[:, None]` or reduce with `keepdims=True`. If the
      shapes should have been equal, go back to where the arrays were made.
    sign: The shapes are those of your data.
  - cause: A convolution's input has fewer spatial axes than its kernel.
    fix: >-
      Restore the image's axes, as in `x.reshape(-1, height, width, channels)`. For sequences, use a
      kernel with one spatial axis.
    sign: >-
      The shapes are tiny, such as `(0,) (2,)`, and the traceback goes through `padtype_to_pads`.
    when: {function: padtype_to_pads}
    example: |
      import jax.numpy as jnp
      from flax import nnx

      conv = nnx.Conv(1, 1, kernel_size=(3, 3), rngs=nnx.Rngs(0))
      flat = jnp.ones((2, 9))

      # before
      y = conv(flat)

      # after
      y = conv(flat.reshape(-1, 3, 3, 1))
      assert jnp.isclose(y[0, 1, 1, 0], conv.kernel[...].sum(), atol=1e-5)
tags: [numpy]
backgroundTag: shape-mismatch
