id: "cacdb38f805d"
repo: jax-ml/jax
slug: normal-needs-a-float-dtype
writtenBy: model
errorMessage: "dtype argument to `normal` must be a float or complex dtype, got {dtype}"
errorClass: ValueError
documentation: >-
  Gaussian samples are continuous, and `jax.random.normal` does not round them to an integer or
  boolean type. The dtype in the message was usually inherited from another array.
triggerScenarios: >-
  Noise is drawn with `dtype=x.dtype` for an integer image, or for initial values written without
  decimal points. Noise is added to every leaf of a tree that includes a step counter. An
  initialiser is given a quantised weight dtype.
solutions:
  - fix: >-
      Convert the data to floating point before taking its dtype for the noise. When perturbing a
      tree, skip the leaves for which `jnp.issubdtype(x.dtype, jnp.inexact)` is false. For integer
      weights, sample in `jnp.float32` and quantise afterwards.
exampleFix: |
  import jax
  import jax.numpy as jnp

  key = jax.random.key(0)
  image = jnp.full((8, 8), 255, dtype=jnp.uint8)

  # before
  noisy = image + 0.01 * jax.random.normal(key, image.shape, image.dtype)

  # after
  image = image.astype(jnp.float32) / 255
  noisy = image + 0.01 * jax.random.normal(key, image.shape, image.dtype)
  assert abs(noisy.mean() - 1.0) < 0.01
tags: [random, dtypes]
backgroundTag: unsupported-dtype
