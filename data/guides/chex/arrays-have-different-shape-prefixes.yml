id: "aefbdede7e8e"
repo: google-deepmind/chex
slug: arrays-have-different-shape-prefixes
writtenBy: model
errorMessage: "Arrays have different shape prefixes: {shapes}"
compare: shapes
documentation: >-
  The arrays must agree on their leading axes, usually batch or time. The message shows only those axes.
solutions:
  - cause: >-
      The arrays hold different numbers of examples, or one has batch and time the other way round.
    fix: >-
      Slice all of them with the same indices, for example `jax.tree.map(lambda a: a[idx], (x, y))`. If the
      sizes are merely reversed, use `jnp.swapaxes(x, 0, 1)`.
    example: |
      import chex
      import jax
      import jax.numpy as jnp

      x, y = jnp.ones((4, 3)), jnp.arange(4)

      # before
      chex.assert_equal_shape_prefix([x[:2], y], 1)

      # after
      x, y = jax.tree.map(lambda a: a[:2], (x, y))
      chex.assert_equal_shape_prefix([x, y], 1)
backgroundTag: chex-assertion
