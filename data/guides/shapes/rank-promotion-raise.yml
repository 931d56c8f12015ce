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
  - >-
    Add the axes yourself, as in `bias[None, :]`. For any number of leading axes, use
    `jnp.broadcast_to(bias, x.shape)`.
  - >-
    If the operation is in a library, call it inside `with jax.numpy_rank_promotion("allow"):`,
    which gives up the check for that block only.
exampleFix: |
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
tags: [numpy, config]
backgroundTag: wrong-rank
