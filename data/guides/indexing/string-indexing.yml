id: "fa1962090068"
repo: jax-ml/jax
slug: string-indexing
writtenBy: model
errorMessage: "JAX does not support string indexing; got idx={index}"
errorClass: TypeError
documentation: >-
  A string was used as a key on an array. JAX arrays have no named fields or columns, so the
  variable most likely holds an array where the code expects a dict or a data frame. The key in the
  message helps you find which variable.
triggerScenarios: >-
  Arguments passed in the wrong order. Indexing one level too deep into nested parameters. A bare
  array given to a function that wants a dict batch. A table that lost its column names when
  converted.
solutions:
  - >-
    Pass the dict that the code expects. A dict of arrays goes through `jax.jit`, `jax.grad` and
    `jax.vmap` as it is.
  - >-
    Check the order of arguments and of unpacked results; `jax.tree.map(jnp.shape, value)` shows
    what a variable really holds.
  - >-
    If the array came from a table, select the column by number, as in `x[:, columns.index("age")]`.
exampleFix: |
  import jax.numpy as jnp

  def brightness(batch):
      return batch["image"].mean()

  images = jnp.full((2, 4, 4), 0.5)

  # before
  brightness(images)

  # after
  assert brightness({"image": images}) == 0.5
tags: [indexing]
backgroundTag: invalid-index
