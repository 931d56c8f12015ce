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
  - >-
    Give both operands the same number of axes, by squeezing a stray one or inserting `None` where
    the repetition is intended.
  - >-
    For code you have checked, wrap the call in `with jax.numpy_rank_promotion("allow"):`.
exampleFix: |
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
tags: [numpy, config]
backgroundTag: wrong-rank
