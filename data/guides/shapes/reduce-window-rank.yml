id: "6e6bf55278cf"
repo: jax-ml/jax
slug: reduce-window-rank
writtenBy: model
errorMessage: "reduce_window got the wrong number of window_dimensions for operand: got operand shape {shape} with window_dimensions {window_dimensions}."
errorClass: TypeError
documentation: >-
  `reduce_window`, which implements pooling, takes a window size for every axis of its input,
  including batch and channels. The message shows a window with another number of entries.
triggerScenarios: >-
  A 2-D pooling window is given for a 4-D batch, or a pooling layer that expects a batch receives
  one example.
solutions:
  - cause: The window names only the pooled axes, but it needs an entry for every axis.
    fix: >-
      Add a 1 to the window and the strides for each axis that is not pooled, as in `(1, 2, 2, 1)`
      for channels last.
    sign: You call `reduce_window` yourself.
    when: {whose: reader}
    example: |
      import jax
      import jax.numpy as jnp

      images = jnp.ones((8, 4, 4, 3))

      # before
      jax.lax.reduce_window(images, -jnp.inf, jax.lax.max, (2, 2), (2, 2), "VALID")

      # after
      window = (1, 2, 2, 1)
      pooled = jax.lax.reduce_window(images, -jnp.inf, jax.lax.max, window, window, "VALID")
      assert pooled.shape == (8, 2, 2, 3)
  - cause: The input has another number of axes than the pooling layer expects.
    fix: >-
      If a library builds the window, give the input the rank that it expects, with `x[None]` for a
      missing batch axis.
    sign: The window comes from a library's pooling layer.
    when: {whose: library}
tags: [lax, nn]
backgroundTag: wrong-rank
