id: "92c17c0bec03"
repo: jax-ml/jax
slug: image-resize-needs-the-full-shape
writtenBy: model
errorMessage: "shape must have length equal to the number of dimensions of x;  {shape} vs {shape}"
errorClass: ValueError
documentation: >-
  `jax.image.resize` treats all axes alike, so it needs the whole output shape. The message shows
  the shape that you asked for, then the shape of the image.
triggerScenarios: >-
  Only `(height, width)` is given, as other image libraries expect, or the batch axis is left out.
solutions:
  - >-
    Repeat the batch and channel sizes in the new shape. Axes whose size is unchanged are not
    resampled.
  - >-
    To reuse a shape written for one image on a batch, wrap the call in `jax.vmap`.
exampleFix: |
  import jax
  import jax.numpy as jnp

  image = jnp.ones((8, 8, 3))

  # before
  jax.image.resize(image, (4, 4), "linear")

  # after
  assert jax.image.resize(image, (4, 4, image.shape[-1]), "linear").shape == (4, 4, 3)
tags: [nn]
backgroundTag: wrong-rank
