id: grad-of-jit-forwarded-input-index-error
repo: jax-ml/jax
slug: grad-of-jit-forwarded-input-index-error
writtenBy: model
errorMessage: "list index out of range"
errorClass: IndexError
shared: true
package: jax
since: 0.4.20
fixedIn: 0.4.26
when: {frames: jax/_src/util.py, function: subs_list2}
documentation: >-
  Reverse-mode differentiation of a jitted function lost count of its outputs when one argument was returned
  unchanged ahead of a result that the backward pass needs, such as that of `jnp.exp`. With
  `JAX_TRACEBACK_FILTERING=off`, the traceback ends in `subs_list2`.
workaround: >-
  Do not return an argument unchanged from the inner jitted function, or remove that `jit` and put one around the
  whole gradient.
reproduction: |
  import jax
  import jax.numpy as jnp

  jax.config.update("jax_traceback_filtering", "off")

  @jax.jit
  def step(count, rate):
      return count, jnp.exp(rate)

  slope = jax.grad(lambda rate: step(7.0, rate)[1])(0.0)
  assert slope == 1.0
references:
  - https://github.com/jax-ml/jax/issues/20267
tags: [autodiff, jit]
backgroundTag: known-bug
