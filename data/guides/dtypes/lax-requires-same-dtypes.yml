id: "d9b7e762a421"
repo: jax-ml/jax
slug: lax-requires-same-dtypes
writtenBy: model
errorMessage: "lax.{name} requires arguments to have the same dtypes, got {dtypes}."
wordings:
  - "lax.{name} requires arguments to have the same dtypes, got {dtypes}. (Tip: jnp.{equivalent} is a similar function that does automatic type promotion on inputs)."
  - "{name} requires arguments to have the same dtypes, got {dtypes}."
errorClass: TypeError
documentation: >-
  Operations in `jax.lax` do not convert their operands to a common dtype as `jax.numpy` does. The
  message names the operation and lists the dtypes it got. For a convolution they are the input and
  then the kernel; for `dynamic_update_slice`, the destination and then the update.
triggerScenarios: >-
  `uint8` images given to a convolution. Mixed precision, with `bfloat16` on one side and `float32`
  on the other. An integer literal next to a float array. `float64` data meeting `float32`
  parameters in 64-bit mode.
commonSituations: >-
  An attention cache allocated in a different dtype from the model's activations.
solutions:
  - >-
    Cast one operand to the other's dtype, as in `x.astype(kernel.dtype)`. Casting to the narrower
    of the two loses precision.
  - >-
    Use the `jax.numpy` counterpart, such as `jnp.where` for `lax.select` or `*` for `lax.mul`. The
    result takes the promoted dtype.
  - >-
    If the call is inside a model, give its inputs, parameters and cache one dtype through the
    model's own settings.
  - >-
    If it fails only under `jax.grad`, check that your custom derivative rules return values in the
    dtypes of the corresponding primals.
exampleFix: |
  import jax.numpy as jnp
  from jax import lax

  images = jnp.full((1, 1, 4, 4), 10, dtype=jnp.uint8)
  kernel = jnp.full((1, 1, 2, 2), 0.25)

  # before
  blurred = lax.conv(images, kernel, (1, 1), "VALID")

  # after
  blurred = lax.conv(images.astype(kernel.dtype), kernel, (1, 1), "VALID")
  assert jnp.allclose(blurred, 10.0)
references:
  - https://github.com/huggingface/diffusers/issues/3039
  - https://github.com/jax-ml/jax/pull/8843
tags: [dtypes, lax]
backgroundTag: dtype-mismatch
