id: "e1493e2b72bc"
repo: jax-ml/jax
slug: rank-promotion-raise
writtenBy: model
errorMessage: "Operands could not be broadcast together for {name} on shapes {shapes} and with the config option jax_numpy_rank_promotion='raise'. For more information, see https://docs.jax.dev/en/latest/rank_promotion_warning.html."
wordings:
  - "Operands could not be broadcast together for {name} on shapes {shapes} and with the config option jax_numpy_rank_promotion='raise'. For more information, see {url}"
errorClass: ValueError
documentation: >-
  The operands have different numbers of axes, and JAX has been told not to add the missing ones.
  The shapes may be perfectly compatible under the default setting. Scalars are exempt.
triggerScenarios: >-
  Adding a bias vector to a batch while `jax_numpy_rank_promotion` is `raise`, set in a test
  configuration, by `JAX_NUMPY_RANK_PROMOTION`, or by an imported package.
solutions:
  - cause: A vector, such as a bias, is meant to repeat over the leading axes.
    fix: >-
      Check first that the operand with fewer axes is meant to be broadcast. If both hold one value
      per example, as with `(4, 1)` and `(4,)`, remove the stray axis with `.squeeze(-1)`: a leading
      axis would give a `(4, 4)` result. Otherwise add the axes yourself, as in `bias[None, :]`, or
      with `jnp.broadcast_to(bias, x.shape)` for any number of them.
    sign: The shorter shape is the end of the longer one, as `(3,)` is of `(2, 3)`.
    example: |
      import jax
      import jax.numpy as jnp

      jax.config.update("jax_numpy_rank_promotion", "raise")
      x = jnp.ones((2, 3))
      bias = jnp.arange(3.0)

      # before
      y = x + bias

      # after
      y = x + bias[None, :]
      assert y[1].tolist() == [1.0, 2.0, 3.0]
  - cause: One operand has a stray axis of size 1, as the output of a one-unit layer does.
    fix: >-
      Remove it with `predictions.squeeze(-1)`. Allowing the promotion would compare every
      prediction with every target.
    sign: The shapes are like `(4, 1)` and `(4,)`.
    example: |
      import jax
      import jax.numpy as jnp

      jax.config.update("jax_numpy_rank_promotion", "raise")
      predictions = jnp.array([[1.0], [2.0], [3.0]])
      targets = jnp.array([1.0, 2.0, 3.0])

      # before
      loss = jnp.mean((predictions - targets) ** 2)

      # after
      loss = jnp.mean((predictions.squeeze(-1) - targets) ** 2)
      assert loss == 0
  - cause: The operation is in a library that relies on rank promotion.
    fix: >-
      First check the shapes that you pass to it. If they are right, call it inside `with
      jax.numpy_rank_promotion("allow"):`, which gives up the check for that block only.
    sign: The failing line is not in your code.
tags: [numpy, config]
backgroundTag: wrong-rank
