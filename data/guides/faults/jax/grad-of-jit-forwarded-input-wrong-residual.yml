id: grad-of-jit-forwarded-input-wrong-residual
repo: jax-ml/jax
slug: grad-of-jit-forwarded-input-wrong-residual
writtenBy: model
title: jax.grad of a jitted function is wrong when it returns an argument unchanged before other results
package: jax
since: 0.4.20
fixedIn: 0.4.26
documentation: >-
  When a jitted function returned an argument unchanged ahead of a result that the backward pass needs, reverse mode
  could take a later output in place of that result. The gradient was then wrong, with no error.
workaround: >-
  Do not return an argument unchanged from the inner jitted function, or remove that `jit` and put one around the
  whole gradient.
reproduction: |
  import jax
  import jax.numpy as jnp

  @jax.jit
  def step(count, rate):
      return count, jnp.exp(rate), rate + 5.0

  slope = jax.grad(lambda rate: step(7.0, rate)[1])(0.0)
  assert slope == 1.0, f"the slope of exp at 0 is {slope}, not 1"
references:
  - https://github.com/jax-ml/jax/issues/20267
tags: [autodiff, jit]
backgroundTag: known-bug
