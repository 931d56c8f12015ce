id: sigmoid-focal-loss-nan-gradient-for-small-gamma
repo: google-deepmind/optax
slug: sigmoid-focal-loss-nan-gradient-for-small-gamma
writtenBy: model
title: optax.sigmoid_focal_loss has NaN gradients for large logits when gamma is below 1
package: optax
since: 0.1.8
fixedIn: 0.2.6
documentation: >-
  `sigmoid_focal_loss` raised `1 - p` to the power `gamma`, whose slope is infinite at zero if `gamma` is below 1.
  Once a correct prediction's probability rounded to 1, its gradient was NaN.
workaround: >-
  Clip the logits first: `jnp.clip(logits, -15, 15)` for `float32`.
reproduction: |
  import jax
  import jax.numpy as jnp
  import optax

  loss = lambda logits: optax.sigmoid_focal_loss(logits, jnp.ones(1), gamma=0.5).sum()
  slope = jax.grad(loss)(jnp.array([30.0]))
  assert jnp.allclose(slope, 0.0, atol=1e-6), f"the gradient is {slope}"
references:
  - https://github.com/google-deepmind/optax/issues/1267
  - https://github.com/google-deepmind/optax/pull/1346
tags: [losses]
backgroundTag: known-bug
