id: adabelief-compares-gradient-with-stale-mean
repo: google-deepmind/optax
slug: adabelief-compares-gradient-with-stale-mean
writtenBy: model
title: optax.adabelief takes steps of the wrong size, since it compares the gradient with the previous mean
package: optax
since: 0.0.5
fixedIn: 0.2.4
documentation: >-
  `adabelief` and `scale_by_belief` measured the gradient's distance from the moving average of the step before, where
  the paper takes the updated average. Every step is affected: with the default `b1`, the updates are a tenth too
  small.
workaround: >-
  Divide the learning rate by `b1`. That gives the paper's steps, but for the small effect of `eps` and `eps_root`.
reproduction: |
  import jax.numpy as jnp
  import optax

  params = jnp.zeros(1)
  tx = optax.adabelief(1.0, b1=0.5)
  step, _ = tx.update(jnp.ones(1), tx.init(params), params)
  assert jnp.allclose(step, -2.0, atol=1e-3), f"the first step is {step}, not -2"
references:
  - https://github.com/google-deepmind/optax/pull/1130
tags: [optimizers]
backgroundTag: known-bug
