id: "db574349da4a"
repo: jax-ml/jax
slug: unknown-resize-method
writtenBy: model
errorMessage: "Unknown resize method \"{s}\""
errorClass: ValueError
documentation: >-
  `jax.image.resize` matches the method's name exactly, in lower case. `"nearest"`, `"linear"`,
  `"bilinear"`, `"cubic"`, `"bicubic"`, `"lanczos3"` and `"lanczos5"` are among the names that it
  knows; `"area"` is missing from older releases.
triggerScenarios: >-
  The name comes from Pillow, OpenCV or TensorFlow, such as `"BILINEAR"`, `"lanczos"` or
  `"gaussian"`.
solutions:
  - >-
    Use one of JAX's names, such as `"bilinear"` or `"lanczos3"`, or a member of
    `jax.image.ResizeMethod`.
  - >-
    If your release lacks `"area"`, shrink with `"linear"`, which antialiases by default. The pixels
    will not be identical.
exampleFix: |
  import jax
  import jax.numpy as jnp

  image = jnp.ones((4, 4))

  # before
  jax.image.resize(image, (2, 2), method="lanczos")

  # after
  small = jax.image.resize(image, (2, 2), method="lanczos3")
  assert small.shape == (2, 2) and jnp.allclose(small, 1.0)
tags: [numpy]
backgroundTag: invalid-option
