id: "c8c71630adf3"
repo: google-deepmind/chex
slug: arrays-have-different-shapes
writtenBy: model
errorMessage: "Arrays have different shapes: {shapes}."
compare: shapes
documentation: >-
  `chex.assert_equal_shape` allows no broadcasting. The shapes are listed in the order of the arrays. Older
  releases of Optax make this check in `l2_loss` and `squared_error`.
solutions:
  - cause: One array is a column and the other is flat.
    fix: >-
      Remove the trailing axis with `.squeeze(-1)`. Do not delete the check: `(n, 1)` minus `(n,)`
      gives an `(n, n)` table.
    sign: One shape has an extra 1 at its end.
    when: {shapes: '(*s) ~ (*s, 1)'}
    only: {shapes: '(*s) ~ (*s, 1)'}
    example: |
      import chex
      import jax.numpy as jnp

      def errors(values, returns):
          chex.assert_equal_shape([values, returns])
          return returns - values

      values, returns = jnp.array([[1.0], [2.0]]), jnp.array([3.0, 3.0])

      # before
      errors(values, returns)

      # after
      assert errors(values.squeeze(-1), returns).tolist() == [2.0, 1.0]
  - cause: One sequence has an extra step, such as the value of the final state.
    fix: >-
      Slice it to the steps that you mean: `values[:-1]` for the current ones and `values[1:]` for
      the next.
    sign: The lengths differ by one.
    when: {shapes: ['(n, *s) ~ (n+1, *s)', '(b, n) ~ (b, n+1)']}
    only: {shapes: ['(n, *s) ~ (n+1, *s)', '(b, n) ~ (b, n+1)']}
    example: |
      import chex
      import jax.numpy as jnp

      rewards, values = jnp.ones(2), jnp.array([1.0, 2.0, 3.0])

      # before
      chex.assert_equal_shape([rewards, values])

      # after
      chex.assert_equal_shape([rewards, values[1:]])
      assert (rewards + values[1:]).tolist() == [3.0, 4.0]
  - cause: >-
      The arrays do not describe the same things, as with scores for each class against integer
      labels.
    fix: >-
      Trace the axis that differs back to where each array is made, and correct it there. Labels
      need `jax.nn.one_hot` to match scores, and a transposed array needs `.T`. A reshape would pass
      the check with the values misplaced.
    example: |
      import chex
      import jax
      import jax.numpy as jnp

      scores, labels = jnp.array([[0.0, 1.0, 0.0], [1.0, 0.0, 0.0]]), jnp.array([1, 0])

      # before
      chex.assert_equal_shape([scores, labels])

      # after
      chex.assert_equal_shape([scores, jax.nn.one_hot(labels, 3)])
      assert (scores == jax.nn.one_hot(labels, 3)).all()
references:
  - https://github.com/google-deepmind/optax/issues/1408
backgroundTag: chex-assertion
