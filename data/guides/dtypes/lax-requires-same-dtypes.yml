id: "d9b7e762a421"
repo: jax-ml/jax
slug: lax-requires-same-dtypes
writtenBy: model
errorMessage: "lax.{name} requires arguments to have the same dtypes, got {dtypes}."
wordings:
  - "lax.{name} requires arguments to have the same dtypes, got {dtypes}. (Tip: jnp.{equivalent} is a similar function that does automatic type promotion on inputs)."
  - "{name} requires arguments to have the same dtypes, got {dtypes}."
  - "{name} requires arguments to have same dtypes up to floating point precision, got {dtypes}."
errorClass: TypeError
symptoms:
  - mixing float32 and bfloat16 in a lax operation fails
  - convolution on uint8 images fails
  - writing into a KV cache of another precision fails
  - lax does not promote int and float
documentation: >-
  A `jax.lax` operation got operands of different dtypes, and it does not promote them to a common
  dtype as `jax.numpy` does. The message names the operation and lists the dtypes it got. For a
  convolution they are the input and then the kernel; for `dynamic_update_slice`, the destination
  and then the update.
triggerScenarios: >-
  `uint8` images given to a convolution. Mixed precision, with `bfloat16` on one side and `float32`
  on the other. An integer literal next to a float array. `float64` data meeting `float32`
  parameters in 64-bit mode.
commonSituations: >-
  An attention cache allocated in a different dtype from the model's activations.
solutions:
  - cause: Two operands of a `lax` operation have different dtypes.
    fix: >-
      Cast the narrower one up with `.astype(other.dtype)`, and write constants as `0.0` beside
      floats. Casting a float to an integer also runs, but turns 0.5 into 0. If the message has a
      tip, the `jax.numpy` function that it names converts for you. If only `jax.grad` fails, make
      your custom derivative rules return the dtypes of their primals.
    sign: The operation is an elementwise one such as `mul`, `max` or `select`.
    example: |
      import jax.numpy as jnp
      from jax import lax

      x = jnp.array([-1.0, 2.0])

      # before
      lax.max(x, 0)

      # after
      assert lax.max(x, 0.0).tolist() == [0.0, 2.0]
  - cause: Integer images reach a convolution.
    fix: >-
      Convert them when you load the batch: `images.astype(jnp.float32)`, divided by 255 if the
      model expects values from 0 to 1.
    sign: The operation is `conv_general_dilated`, and a dtype is `uint8` or `int32`.
    when:
      text: conv_general_dilated
      value: dtypes
      holds: [uint*, int*]
      unless:
        text: conv_general_dilated
        value: dtypes
        holds: ['float32, int*', 'float64, int*', '*float16, int*']
    only: {text: conv_general_dilated}
    example: |
      import jax.numpy as jnp
      from jax import lax

      images = jnp.full((1, 1, 4, 4), 10, dtype=jnp.uint8)
      kernel = jnp.full((1, 1, 2, 2), 0.25)

      # before
      blurred = lax.conv(images, kernel, (1, 1), "VALID")

      # after
      blurred = lax.conv(images.astype(kernel.dtype), kernel, (1, 1), "VALID")
      assert jnp.allclose(blurred, 10.0)
  - cause: A convolution's input and kernel have different precisions.
    fix: >-
      Cast the input with `x.astype(kernel.dtype)`, or cast the weights if you want the input's
      precision. With 64-bit mode on, NumPy data arrives as `float64`.
    sign: The operation is `conv_general_dilated`, and both dtypes are floats.
    when: {text: conv_general_dilated, unless: {value: dtypes, holds: [uint*, int*]}}
    only: {text: conv_general_dilated}
    example: |
      import jax.numpy as jnp
      from jax import lax

      x, kernel = jnp.ones((1, 1, 3)), jnp.ones((1, 1, 2), jnp.bfloat16)

      # before
      lax.conv(x, kernel, (1,), "VALID")

      # after
      assert lax.conv(x.astype(kernel.dtype), kernel, (1,), "VALID").tolist() == [[[2.0, 2.0]]]
  - cause: A buffer, such as an attention cache, has another dtype than the values written into it.
    fix: >-
      Allocate it in the dtype of those values. In NNX attention, pass `dtype=` to `init_cache`.
      Write `update.astype(cache.dtype)` only if the buffer's dtype is deliberate: an integer
      buffer, such as `jnp.full(n, 0)`, drops the fractions.
    sign: The operation is `dynamic_update_slice`.
    when: {text: dynamic_update_slice}
    only: {text: '*update_slice'}
    example: |
      import jax.numpy as jnp
      from jax import lax

      keys = jnp.array([1.5], jnp.bfloat16)

      # before
      lax.dynamic_update_slice(jnp.zeros(3), keys, (1,))

      # after
      assert lax.dynamic_update_slice(jnp.zeros(3, keys.dtype), keys, (1,)).tolist() == [0, 1.5, 0]
  - cause: A convolution's kernel was written with whole numbers, so it is an integer array.
    fix: Create it with `dtype=jnp.float32`, or cast it with `kernel.astype(x.dtype)`.
    sign: The second dtype, which is the kernel's, is an integer.
    when:
      text: conv_general_dilated
      value: dtypes
      holds: ['float32, int*', 'float64, int*', '*float16, int*']
    only: {text: conv_general_dilated}
    example: |
      import jax.numpy as jnp
      from jax import lax

      x, kernel = jnp.array([[[0.5, 2.0]]]), jnp.array([[[-1, 1]]])

      # before
      y = lax.conv(x, kernel, (1,), "VALID")

      # after
      y = lax.conv(x, kernel.astype(x.dtype), (1,), "VALID")
      assert y.item() == 1.5
references:
  - https://github.com/huggingface/diffusers/issues/3039
  - https://github.com/jax-ml/jax/pull/8843
tags: [dtypes, lax]
backgroundTag: dtype-mismatch
