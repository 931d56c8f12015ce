id: "eecd48a0e8d9"
repo: jax-ml/jax
slug: rank-promotion-warning
writtenBy: model
errorMessage: "Following NumPy automatic rank promotion for {name} on shapes {shapes}. Set the jax_numpy_rank_promotion config option to 'allow' to disable this warning; for more information, see https://docs.jax.dev/en/latest/rank_promotion_warning.html."
wordings:
  - "Following NumPy automatic rank promotion for {name} on shapes {shapes}. Set the jax_numpy_rank_promotion config option to 'allow' to disable this warning; for more information, see {url}"
errorClass: UserWarning
severity: warning
documentation: >-
  JAX gave one operand extra leading axes and carried on, and reports it because
  `jax_numpy_rank_promotion` is `warn`. Check the shapes before dismissing it: `(n, 1)` with `(n,)`
  produces an `(n, n)` result, which is rarely intended.
triggerScenarios: >-
  Predictions with a trailing size-1 axis compared with flat targets. A harmless bias or scale
  vector applied to a batch.
solutions:
  - cause: >-
      A column `(n, 1)` meets a flat array `(n,)` of the same length, so the result pairs every row
      with every other and has the shape `(n, n)`.
    sign: One shape is `(n, 1)` and the other is `(n,)`.
    fix: >-
      Drop the column's last axis with `squeeze(-1)` or `[:, 0]`. If you do want all pairs, say so with
      `[None, :]` on the flat array. A model that was trained on the broadcast loss must be trained again.
    when:
      shapes: (n, 1) ~ (n,)
      unless:
        - {source: ["None]", "None,", newaxis, "expand_dims("]}
        - {shapes: "(1, 1) ~ (1,)"}
        - {whose: library}
    example: |
      import jax
      import jax.numpy as jnp

      jax.config.update("jax_numpy_rank_promotion", "warn")
      predictions = jnp.array([[1.0], [2.0], [3.0]])
      targets = jnp.array([1.0, 2.0, 3.0])

      # before
      loss = jnp.mean((predictions - targets) ** 2)

      # after
      loss = jnp.mean((predictions.squeeze(-1) - targets) ** 2)
      assert loss == 0
  - cause: A bias or a scale is meant to repeat over the batch.
    sign: The shorter shape is the end of the longer one.
    fix: >-
      Insert `None` where the repetition is intended, as in `bias[None, :]`, or wrap code that you have
      checked in `with jax.numpy_rank_promotion("allow"):`.
    example: |
      import jax
      import jax.numpy as jnp

      jax.config.update("jax_numpy_rank_promotion", "warn")
      batch, bias = jnp.zeros((2, 3)), jnp.arange(3.0)

      # before
      shifted = batch + bias

      # after
      shifted = batch + bias[None, :]
      assert shifted.tolist() == [[0, 1, 2], [0, 1, 2]]
tags: [numpy, config]
backgroundTag: wrong-rank
