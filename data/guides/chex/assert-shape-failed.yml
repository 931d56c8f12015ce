id: "1c1bf48f453b"
repo: google-deepmind/chex
slug: assert-shape-failed
writtenBy: model
errorMessage: "Error in shape compatibility check: {errors}."
compare: shapes
documentation: >-
  `chex.assert_shape` compared an array with the shape that the code's author expects. The last frame outside
  Chex shows which array; "input 0" is its position in that call.
solutions:
  - cause: The array has an axis too many or too few, often the batch.
    fix: >-
      Give a function that is written for one example to `jax.vmap`; give one that wants a batch
      `x[None]`. If the check is yours and too strict, `None` stands for any size and `...` for any
      number of axes.
    sign: The two shapes differ in length.
    when:
      - {differ: rank}
      - shapes: '(_, _, ...)'
        unless: [{shapes: (...) (...)}, {text: [None, Ellipsis, '...', '{']}]
    only: {differ: rank}
    example: |
      import chex
      import jax
      import jax.numpy as jnp

      def score(x):
          chex.assert_shape(x, (3,))
          return x.sum()

      batch = jnp.arange(6).reshape(2, 3)

      # before
      score(batch)

      # after
      assert jax.vmap(score)(batch).tolist() == [3, 12]
  - cause: >-
      The check fixes the size of the first axis, and this batch has another, as a last one often
      does.
    fix: >-
      Write `None` for that axis, as in `chex.assert_shape(x, (None, 3))`, or have the loader drop
      the remainder.
    sign: Only the first size differs.
    when: {shapes: '(_, d, *s) (_, d, *s)', differ: size}
    only: {differ: size}
    example: |
      import chex
      import jax.numpy as jnp

      last_batch = jnp.ones((2, 3))

      # before
      chex.assert_shape(last_batch, (32, 3))

      # after
      chex.assert_shape(last_batch, (None, 3))
  - cause: An axis has another size than the check expects.
    fix: >-
      Go back to where the array is made and correct that axis: look for swapped axes, or a layer or
      slice of the wrong width. Change the check only if the array is right.
    sign: The ranks agree, and more than the batch size differs.
    when: {differ: size, unless: {shapes: '(_, d, *s) (_, d, *s)', differ: size}}
    only: {differ: size}
    example: |
      import chex
      import jax.numpy as jnp

      xs, ys = jnp.arange(3), jnp.arange(3) + 10

      # before
      points = jnp.stack([xs, ys])
      chex.assert_shape(points, (3, 2))

      # after
      points = jnp.stack([xs, ys], axis=1)
      chex.assert_shape(points, (3, 2))
      assert points[1].tolist() == [1, 11]
backgroundTag: chex-assertion
