id: "fa1962090068"
repo: jax-ml/jax
slug: string-indexing
writtenBy: model
errorMessage: "JAX does not support string indexing; got idx={index}"
errorClass: TypeError
symptoms:
  - looking up a column by name in a JAX array fails
  - batch['image'] fails because the batch is an array
  - expected a dict of params but it is an array
documentation: >-
  A string was used as a key on an array. JAX arrays have no named fields or columns, so the
  variable most likely holds an array where the code expects a dict or a data frame. The key in the
  message helps you find which variable.
triggerScenarios: >-
  Arguments passed in the wrong order. Indexing one level too deep into nested parameters. A bare
  array given to a function that wants a dict batch. A table that lost its column names when
  converted.
solutions:
  - cause: The variable holds an array where the code expects a dict.
    fix: >-
      Check the order of arguments and of unpacked results, and that you did not index one level too
      deep. `jax.tree.map(jnp.shape, value)` shows what a variable holds. A dict of arrays passes
      through `jax.jit`, `jax.grad` and `jax.vmap` as it is.
    sign: The key is the name of a batch field or parameter.
    example: |
      import jax.numpy as jnp

      def brightness(batch):
          return batch["image"].mean()

      images = jnp.full((2, 4, 4), 0.5)

      # before
      brightness(images)

      # after
      assert brightness({"image": images}) == 0.5
  - cause: A table lost its column names when it became an array.
    fix: >-
      Select the column by number, as in `x[:, columns.index("age")]`, or keep a dict with one array
      for each column.
    sign: The key is the name of a column.
    example: |
      import jax.numpy as jnp

      columns = ["age", "height"]
      x = jnp.array([[30, 170], [40, 180]])

      # before
      ages = x["age"]

      # after
      ages = x[:, columns.index("age")]
      assert ages.tolist() == [30, 40]
tags: [indexing]
backgroundTag: invalid-index
