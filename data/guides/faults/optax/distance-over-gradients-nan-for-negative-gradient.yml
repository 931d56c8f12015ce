id: distance-over-gradients-nan-for-negative-gradient
repo: google-deepmind/optax
slug: distance-over-gradients-nan-for-negative-gradient
writtenBy: model
title: optax.scale_by_distance_over_gradients gives NaN for negative gradients, and wrong steps for others
package: optax
since: 0.1.8
fixedIn: 0.2.7
documentation: >-
  `scale_by_distance_over_gradients` mixed up the gradient, the distance and the sum of squares in its last formula.
  It took the square root of the gradient, so each negative entry gave NaN.
workaround: >-
  Use `optax.contrib.dog` if your release has it. It has one step size for all parameters, in place of one for each
  leaf.
reproduction: |
  import jax.numpy as jnp
  import optax

  params, tx = jnp.ones(2), optax.scale_by_distance_over_gradients()
  step, _ = tx.update(jnp.array([-3.0, 3.0]), tx.init(params), params)
  assert step[0] < 0 and step[0] == -step[1], f"the update is {step}"
references:
  - https://github.com/google-deepmind/optax/pull/1501
tags: [optimizers]
backgroundTag: known-bug
