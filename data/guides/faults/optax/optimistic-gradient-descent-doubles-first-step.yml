id: optimistic-gradient-descent-doubles-first-step
repo: google-deepmind/optax
slug: optimistic-gradient-descent-doubles-first-step
writtenBy: model
title: optax.optimistic_gradient_descent takes a first step that is twice too long
package: optax
since: 0.1.4
fixedIn: 0.2.4
documentation: >-
  On its first update, `optimistic_gradient_descent` took the missing previous gradient as zero, so the step was
  scaled by `alpha + beta` in place of `alpha`. `scale_by_optimistic_gradient` did the same.
workaround: >-
  Multiply the first update by `alpha / (alpha + beta)` before you apply it.
reproduction: |
  import jax.numpy as jnp
  import optax

  params = jnp.zeros(1)
  tx = optax.optimistic_gradient_descent(0.5)
  step, _ = tx.update(jnp.ones(1), tx.init(params), params)
  assert jnp.allclose(step, -0.5), f"the first step is {step}, not -0.5"
references:
  - https://github.com/google-deepmind/optax/issues/1082
  - https://github.com/google-deepmind/optax/pull/1088
tags: [optimizers]
backgroundTag: known-bug
